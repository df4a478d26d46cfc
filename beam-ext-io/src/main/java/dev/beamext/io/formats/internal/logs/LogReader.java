package dev.beamext.io.formats.internal.logs;

import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.MalformedRecordException;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads entries. Each line is matched once, and an entry's text is decoded in one piece. */
public final class LogReader implements RowReader {
  private final RecordInput in;
  private final Columns columns;
  private final LineMatcher lines;
  private final List<String> names;
  private final int[] groups;
  private final @Nullable Cell text;

  /** The text's cell, and then each group's. */
  private final @Nullable Cell[] cells;

  private LogReader(RecordInput in, Columns columns, EntryStart start) throws IOException {
    this.names = new ArrayList<>(start.groups.keySet());
    names.add(0, EntryStart.TEXT);
    this.in = in;
    this.columns = columns;
    this.lines = new LineMatcher(start);
    this.groups = start.groups.values().stream().mapToInt(number -> number).toArray();
    this.cells = columns.bind(names);
    this.text = cells[0];
  }

  /** Binds the columns, and moves to the range. */
  public static RowReader open(RecordInput in, Columns columns, EntryStart start)
      throws IOException {
    LogReader reader = new LogReader(in, columns, start);
    in.useRelativePositions();
    in.seekRange(reader::align);
    return reader;
  }

  private void align(ByteInput at) throws IOException {
    Boundary.afterLineBreak().align(at);
    skipRestOfEntry(at, at.position(), 0);
  }

  @Override
  public boolean read() throws IOException {
    while (in.tryClaim()) {
      long start = in.position();
      if (lines.startsEntry(in)) {
        setGroups();
      }
      long firstLineEnd = lines.skipLine(in);
      long end = skipRestOfEntry(in, start, firstLineEnd);
      if (end > start) {
        if (text != null) {
          setText(text, start, (int) (end - start), end > firstLineEnd);
        }
        return true;
      }
      columns.clear();
    }
    return false;
  }

  private void setGroups() throws IOException {
    for (int i = 0; i < groups.length; i++) {
      Cell cell = cells[i + 1];
      try {
        if (cell != null) {
          lines.setGroup(in, groups[i], cell);
        }
      } catch (MalformedRecordException e) {
        columns.reject(names.get(i + 1), e.reason());
      }
    }
  }

  /** Moves to the next entry. Returns the end of the last line with text, or else {@code end}. */
  private long skipRestOfEntry(ByteInput at, long start, long end) throws IOException {
    long textEnd = end;
    while (true) {
      long line = at.position();
      if (line - start > at.maxRecordBytes()) {
        throw at.failure(
            "the entry here is longer than the limit of "
                + at.maxRecordBytes()
                + " bytes. A pattern that matches none of its lines is the usual cause; if entries"
                + " really are this long, raise withMaxRecordBytes.");
      }
      if (at.atEnd() || lines.startsEntry(at)) {
        return textEnd;
      }
      long lineEnd = lines.skipLine(at);
      textEnd = lineEnd > line ? lineEnd : textEnd;
    }
  }

  private void setText(Cell cell, long start, int length, boolean hasBreaks) throws IOException {
    long next = in.position();
    in.seek(start);
    in.request(length);
    byte[] bytes = in.buffer();
    int from = in.index();
    int to = from + length;
    if (hasBreaks && Bytes.indexOf(bytes, from, to, (byte) '\r') < to) {
      setWithLineFeeds(cell, bytes, from, to);
    } else {
      cell.setText(bytes, from, to);
    }
    in.seek(next);
  }

  private static void setWithLineFeeds(Cell cell, byte[] bytes, int from, int to)
      throws IOException {
    byte[] copy = new byte[to - from + ByteInput.PADDING];
    int length = 0;
    for (int i = from; i < to; ) {
      int end = Bytes.indexOf(bytes, i, to, (byte) '\r');
      System.arraycopy(bytes, i, copy, length, end - i);
      length += end - i;
      if (end < to && bytes[end + 1] != '\n') {
        copy[length++] = '\n';
      }
      i = end + 1;
    }
    cell.setText(copy, 0, length);
  }
}
