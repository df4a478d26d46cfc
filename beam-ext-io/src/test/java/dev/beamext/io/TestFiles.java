package dev.beamext.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.rules.TemporaryFolder;

/** A temporary folder that writes files and returns their names. */
public final class TestFiles extends TemporaryFolder {
  private int count;

  public String write(String text) throws IOException {
    return write(text.getBytes(UTF_8));
  }

  public String write(byte[] bytes) throws IOException {
    return write("file" + count++, bytes);
  }

  public String write(String name, String text) throws IOException {
    return write(name, text.getBytes(UTF_8));
  }

  public String write(String name, byte[] bytes) throws IOException {
    Path path = Path.of(path(name));
    Files.createDirectories(path.getParent());
    return Files.write(path, bytes).toString();
  }

  public String path(String name) {
    return getRoot() + File.separator + name;
  }
}
