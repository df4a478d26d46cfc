package dev.beamext.io.formats.internal.xlsx;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;

/** A part's inflated bytes, held to its stated size and checksum and to the record limit. */
final class PartStream extends CheckedInputStream {
  /** More than a parser reads ahead. */
  private static final int SLACK = 1 << 14;

  private final ZipEntry entry;
  private final int maxRecordBytes;
  private long position;
  private long recordStart;

  PartStream(InputStream inflated, ZipEntry entry, int maxRecordBytes) {
    super(inflated, new CRC32());
    this.entry = entry;
    this.maxRecordBytes = maxRecordBytes;
  }

  /** Starts a row, a shared string or whatever else the parser must hold at once. */
  void startRecord() {
    recordStart = position;
  }

  @Override
  public int read(byte[] into, int from, int count) throws IOException {
    int read = super.read(into, from, count);
    position += Math.max(read, 0);
    if (position > entry.getSize()
        || ((read < 0 || position == entry.getSize())
            && getChecksum().getValue() != entry.getCrc())) {
      throw new ZipException("it does not match its size or checksum, so the file is damaged.");
    }
    if (position - recordStart > maxRecordBytes + SLACK) {
      throw new ZipException(
          "a row or text is longer than the limit of "
              + maxRecordBytes
              + " bytes; see withMaxRecordBytes.");
    }
    return read;
  }
}
