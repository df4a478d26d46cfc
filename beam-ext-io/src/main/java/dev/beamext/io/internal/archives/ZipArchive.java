package dev.beamext.io.internal.archives;

import dev.beamext.io.internal.bytes.BulkStream;
import dev.beamext.io.internal.bytes.ByteSource;
import dev.beamext.io.internal.bytes.Pages;
import dev.beamext.io.internal.bytes.StreamSource;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Enumeration;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A zip file, read by its central directory. */
final class ZipArchive implements Archive {
  private static final int KEPT_BYTES = 1 << 20;
  private static final int END = 0x06054B50;
  private static final int END_SIZE = 22;
  private static final int ZIP64_LOCATOR = 0x07064B50;
  private static final int ZIP64_LOCATOR_SIZE = 20;

  private final Pages stored;
  private final @Nullable ZipFile zip;
  private final Enumeration<ZipArchiveEntry> entries;

  ZipArchive(ByteSource source, long size) throws IOException {
    this.stored = new Pages(source, KEPT_BYTES);
    this.zip = size == 0 && stored.get(0) < 0 ? null : readDirectory(size);
    this.entries = zip == null ? Collections.emptyEnumeration() : zip.getEntriesInPhysicalOrder();
  }

  @SuppressWarnings("deprecation") // Its successor is missing from the library that Spark brings.
  private ZipFile readDirectory(long size) throws IOException {
    try {
      // Leaving the local headers alone saves a seek for every entry.
      ZipFile file = new ZipFile(new PagesChannel(stored, size), "zip", "UTF-8", true, true);
      // The library takes a damaged header for the directory's end. Some writers let the count
      // wrap.
      if ((short) Collections.list(file.getEntries()).size() != (short) statedCount(size)) {
        file.close();
        throw new IOException("entries are missing");
      }
      return file;
    } catch (IOException e) {
      stored.checkSource();
      throw new IOException("it ends too early, or is no zip file: it has no sound directory", e);
    }
  }

  /** How many entries the record at the file's end announces. */
  private long statedCount(long size) throws IOException {
    long end = size - END_SIZE;
    while (stored.number(end, 4) != END) {
      end--;
    }
    long locator = end - ZIP64_LOCATOR_SIZE;
    return locator >= 0 && stored.number(locator, 4) == ZIP64_LOCATOR
        ? stored.number(stored.number(locator + 8, 8) + 32, 8)
        : stored.number(end + 10, 2);
  }

  @Override
  public @Nullable Entry next() {
    while (zip != null && entries.hasMoreElements()) {
      ZipFile file = zip;
      ZipArchiveEntry entry = entries.nextElement();
      if (!entry.isDirectory() && !entry.isUnixSymlink()) {
        return new Entry(
            entry.getName(),
            entry.getLocalHeaderOffset(),
            entry.getSize(),
            () -> new StreamSource(() -> new Checked(entry, file.getInputStream(entry)), () -> {}));
      }
    }
    return null;
  }

  @Override
  public void close() throws IOException {
    try (stored) {
      if (zip != null) {
        zip.close();
      }
    }
  }

  /** An entry's content, held to its size and checksum, which the library does not do. */
  private static final class Checked extends BulkStream {
    private final ZipArchiveEntry entry;
    private final InputStream content;
    private final CRC32 checksum = new CRC32();
    private long size;

    Checked(ZipArchiveEntry entry, InputStream content) {
      this.entry = entry;
      this.content = content;
    }

    @Override
    protected int readSome(byte[] into, int from, int count) throws IOException {
      int read = content.read(into, from, count);
      if (read >= 0) {
        checksum.update(into, from, read);
        size += read;
      } else if (size != entry.getSize() || checksum.getValue() != entry.getCrc()) {
        throw new IOException("its checksum is wrong");
      }
      return read;
    }

    @Override
    public void close() throws IOException {
      content.close();
    }
  }
}
