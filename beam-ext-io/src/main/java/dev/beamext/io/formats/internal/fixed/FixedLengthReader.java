package dev.beamext.io.formats.internal.fixed;

import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.Bytes;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.MalformedRecordException;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;

/** Reads fixed-width records with nothing between them. */
public final class FixedLengthReader implements RowReader {
  private static final int MAX_UTF_8_BYTES = 4;

  private final RecordInput in;
  private final Columns columns;
  private final Slicer slicer;
  private final int total;

  private FixedLengthReader(RecordInput in, Columns columns, Widths widths) throws IOException {
    this.in = in;
    this.columns = columns;
    this.slicer = new Slicer(in, columns, widths);
    this.total = widths.total();
  }

  /** Binds the columns, and moves to the range if the file can be split. */
  public static RowReader open(RecordInput in, Columns columns, Widths widths, int skipRecords)
      throws IOException {
    FixedLengthReader reader = new FixedLengthReader(in, columns, widths);
    for (int i = 0; i < skipRecords && !in.atEnd(); i++) {
      int end = reader.findRecordEnd();
      in.setIndex(Math.min(end, in.limit()));
    }
    // In UTF-8 only a count of all the characters before a cut would tell where a record starts.
    if (!reader.slicer.utf8) {
      in.seekRange(Boundary.fixedSize(widths.total()));
    }
    return reader;
  }

  /** Buffers and measures a record. Its end lies past the limit if the file ends first. */
  private int findRecordEnd() throws IOException {
    int most = slicer.utf8 ? MAX_UTF_8_BYTES * total : total;
    in.request(Math.min(most, in.maxRecordBytes() + MAX_UTF_8_BYTES));
    try {
      return slicer.measure(in.buffer(), in.index(), in.limit());
    } catch (MalformedRecordException e) {
      // The count of characters is lost, and with it the start of every later record.
      throw in.failure(e.reason());
    }
  }

  @Override
  public boolean read() throws IOException {
    while (in.tryClaim()) {
      int end = findRecordEnd();
      byte[] bytes = in.buffer();
      int from = in.index();
      int to = Math.min(end, in.limit());
      in.setIndex(to);
      if (Padding.isBlank(bytes, from, to)) {
        continue;
      }
      if (end > to) {
        columns.reject(
            null,
            "the file ends after "
                + (total - (end - to))
                + " of this record's "
                + total
                + " characters. It is cut short, or the layout is wrong.");
      } else if (Bytes.indexOf(bytes, from, to, (byte) '\n', (byte) '\r') < to) {
        columns.reject(
            null,
            "the record holds a line break. If records are lines, leave out withoutLineBreaks().");
      } else {
        slicer.setCells(bytes, from, to);
      }
      return true;
    }
    return false;
  }
}
