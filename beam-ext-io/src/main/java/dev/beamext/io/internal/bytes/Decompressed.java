package dev.beamext.io.internal.bytes;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.beam.sdk.io.Compression;
import org.jspecify.annotations.Nullable;

/** The bytes inside a compressed file, read from its start. */
public final class Decompressed extends SequentialSource {
  private final ByteSource stored;
  private final Compression compression;
  private @Nullable InputStream stream;

  public Decompressed(ByteSource stored, Compression compression) {
    this.stored = stored;
    this.compression = compression;
  }

  @Override
  int readNext(byte[] into, int from, int count) throws IOException {
    if (stream == null) {
      stream = open();
    }
    int read = stream.read(into, from, count);
    if (read < 0 && stream instanceof ZipInputStream && nextFile((ZipInputStream) stream)) {
      throw new IOException("it is a zip archive of several files; unpack it first");
    }
    return read;
  }

  private InputStream open() throws IOException {
    InputStream raw = new BufferedInputStream(new SourceStream(stored), 1 << 16);
    if (compression == Compression.ZIP) {
      // Beam would run the entries together, and so turn later headers into records.
      ZipInputStream zip = new ZipInputStream(raw);
      if (!nextFile(zip)) {
        throw new IOException("it is not a zip archive with a file in it");
      }
      return zip;
    }
    try {
      return Channels.newInputStream(compression.readDecompressed(Channels.newChannel(raw)));
    } catch (NoClassDefFoundError e) {
      throw new IOException(
          compression + " needs a library on the class path: " + e.getMessage(), e);
    }
  }

  private static boolean nextFile(ZipInputStream zip) throws IOException {
    for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
      if (!entry.isDirectory() && !entry.getName().startsWith("__MACOSX/")) {
        return true;
      }
    }
    return false;
  }

  @Override
  void restart() throws IOException {
    closeStream();
    stored.seek(0);
  }

  private void closeStream() throws IOException {
    if (stream != null) {
      stream.close();
      stream = null;
    }
  }

  @Override
  public void close() throws IOException {
    try (stored) {
      closeStream();
    }
  }
}
