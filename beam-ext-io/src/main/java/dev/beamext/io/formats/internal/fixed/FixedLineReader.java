package dev.beamext.io.formats.internal.fixed;

import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.MalformedRecordException;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;

/** Reads fixed-width records that are lines. */
public final class FixedLineReader implements RowReader {
  private final RecordInput in;
  private final Columns columns;
  private final Slicer slicer;
  private final int total;

  private FixedLineReader(RecordInput in, Columns columns, Widths widths) throws IOException {
    this.in = in;
    this.columns = columns;
    this.slicer = new Slicer(in, columns, widths);
    this.total = widths.total();
  }

  /** Binds the columns, and moves to the range. */
  public static RowReader open(RecordInput in, Columns columns, Widths widths, int skipLines)
      throws IOException {
    RowReader reader = new FixedLineReader(in, columns, widths);
    in.skipLines(skipLines);
    in.seekRange(Boundary.afterLineBreak());
    return reader;
  }

  @Override
  public boolean read() throws IOException {
    while (in.tryClaim()) {
      int end = in.findLineEnd();
      boolean blank = Padding.isBlank(in.buffer(), in.index(), end);
      if (!blank) {
        readLine(in.buffer(), in.index(), end);
      }
      in.setIndex(end);
      in.skipLineBreak();
      if (!blank) {
        return true;
      }
    }
    return false;
  }

  private void readLine(byte[] bytes, int from, int to) throws IOException {
    try {
      int end = slicer.measure(bytes, from, to);
      if (end >= to || Padding.isBlank(bytes, end, to)) {
        slicer.setCells(bytes, from, to);
      } else {
        columns.reject(null, surplus(in.text(bytes, from, to)));
      }
    } catch (MalformedRecordException e) {
      columns.reject(null, e.reason());
    }
  }

  private String surplus(String line) {
    int length = line.codePointCount(0, line.length());
    return "the line has "
        + length
        + " characters, and the layout only "
        + total
        + ". To ignore the rest, end the layout with \",:"
        + (length - total)
        + "\"."
        + (length % total == 0 ? " If it is several records, add withoutLineBreaks()." : "");
  }
}
