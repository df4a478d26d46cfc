package dev.beamext.io.internal.archives;

import dev.beamext.io.internal.bytes.BulkStream;
import dev.beamext.io.internal.bytes.ByteSource;
import dev.beamext.io.internal.bytes.Pages;
import dev.beamext.io.internal.bytes.SourceStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A tar file, or several run together. The library reads the headers; the walk is done here because
 * the library takes a file that is cut between entries for a complete one.
 */
final class TarArchive implements Archive {
  private static final int RECORD = 512;
  private static final byte[] END_RECORD = new byte[RECORD];

  /** Lets an entry's head be read again without decompressing all the entries before it. */
  private static final int KEPT_BYTES = 12 << 20;

  private final Pages content;
  private long position;
  private boolean mayEnd = true;

  TarArchive(ByteSource content) {
    this.content = new Pages(content, KEPT_BYTES);
  }

  @Override
  public @Nullable Entry next() throws IOException {
    while (content.get(position) >= 0) {
      mayEnd =
          Arrays.equals(
              new SourceStream(content.slice(position, RECORD)).readNBytes(RECORD), END_RECORD);
      if (mayEnd) {
        position += RECORD;
      } else {
        Entry entry = readEntry();
        if (entry != null) {
          return entry;
        }
      }
    }
    if (!mayEnd) {
      throw new EOFException();
    }
    return null;
  }

  /** Steps over an entry, and returns it if it is a file. */
  @SuppressWarnings("deprecation") // Its successor is missing from the library that Spark brings.
  private @Nullable Entry readEntry() throws IOException {
    long start = position;
    TarArchiveEntry header = new TarArchiveInputStream(new Headers(), "UTF-8").getNextTarEntry();
    if (header == null || !header.isCheckSumOK()) {
      throw new IOException("the tar header at byte " + start + " is damaged");
    }
    if (header.isLink() || header.isSparse()) {
      throw new IOException(
          header.getName()
              + " is stored as a hard link or a sparse file. Pack it with tar --hard-dereference"
              + " and without --sparse");
    }
    long data = position;
    long size = header.isDirectory() ? 0 : header.getSize();
    position = data + (size + RECORD - 1) / RECORD * RECORD;
    boolean special =
        header.isDirectory()
            || header.isSymbolicLink()
            || header.isFIFO()
            || header.isBlockDevice()
            || header.isCharacterDevice();
    return special
        ? null
        : new Entry(header.getName(), start, size, () -> content.slice(data, size));
  }

  @Override
  public void close() throws IOException {
    content.close();
  }

  /** The bytes from the position on, which it moves. */
  private final class Headers extends BulkStream {
    @Override
    protected int readSome(byte[] into, int from, int count) throws IOException {
      int read = content.read(position, into, from, count);
      position += Math.max(read, 0);
      return read;
    }
  }
}
