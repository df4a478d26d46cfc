package dev.beamext.io.testing;

import dev.beamext.io.FormatIO;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.beam.sdk.io.Compression;

/** The temporary file that holds each form of the sample in turn. */
final class SampleFile<T> implements AutoCloseable {
  private final Path folder;
  private final Path path;
  private final FormatIO.Read<T> read;

  SampleFile(FormatIO.Read<T> read) {
    try {
      this.folder = Files.createTempDirectory("format-tester");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    this.path = folder.resolve("sample");
    this.read = read.from(path.toString());
  }

  /** Replaces the file's content, and returns the read of it. */
  FormatIO.Read<T> holding(byte[] bytes, Compression compression) throws IOException {
    // Some file systems wait for the disk when a file is overwritten in place.
    Files.deleteIfExists(path);
    Files.write(path, bytes);
    return read.withCompression(compression);
  }

  static byte[] compress(byte[] bytes, Compression compression) throws IOException {
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    try (OutputStream out =
        Channels.newOutputStream(compression.writeCompressed(Channels.newChannel(stored)))) {
      out.write(bytes);
    }
    return stored.toByteArray();
  }

  @Override
  public void close() {
    try {
      Files.deleteIfExists(path);
      Files.delete(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
