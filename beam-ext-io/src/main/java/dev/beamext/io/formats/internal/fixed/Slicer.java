package dev.beamext.io.formats.internal.fixed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.io.formats.internal.text.Ascii;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.MalformedRecordException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Finds the bytes of each column in the record at the input's position, and sets its cell. */
final class Slicer {
  private final ByteInput in;
  private final @Nullable Cell[] cells;
  private final int[] characterEdges;
  private final int[] byteEdges;
  private final int total;

  /** An input holds UTF-8, or else one byte for each character. */
  final boolean utf8;

  /** The record's edges in bytes from its start. Those of a short record run past its end. */
  private int[] edges;

  Slicer(ByteInput in, Columns columns, Widths widths) throws IOException {
    this.in = in;
    this.cells = widths.bind(columns);
    this.characterEdges = widths.edges;
    this.byteEdges = new int[characterEdges.length];
    this.total = widths.total();
    this.utf8 = in.charset().equals(UTF_8);
    this.edges = characterEdges;
  }

  /**
   * Finds the columns, and returns the index at which the last would end, which may lie past {@code
   * to}.
   *
   * @throws MalformedRecordException if the characters cannot be counted, even in unwanted columns
   */
  int measure(byte[] bytes, int from, int to) throws MalformedRecordException {
    int end = Math.min(to, from + total);
    if (!utf8 || Ascii.end(bytes, from, end) == end) {
      edges = characterEdges;
      return from + total;
    }
    edges = byteEdges;
    int i = from;
    for (int column = 1; column < edges.length; column++) {
      i = Utf8.skip(bytes, i, to, characterEdges[column] - characterEdges[column - 1]);
      edges[column] = i - from;
    }
    if (!Utf8.isCountable(bytes, from, Math.min(i, to))) {
      // These bytes are not valid, and the input has the words for that.
      in.text(bytes, from, Math.min(i, to));
    }
    return i;
  }

  /** Sets the cells of the record that was measured. */
  void setCells(byte[] bytes, int from, int to) throws IOException {
    int[] edges = this.edges;
    for (int column = 0; column < cells.length; column++) {
      Cell cell = cells[column];
      if (cell != null) {
        int end = Math.min(from + edges[column + 1], to);
        int start = Padding.valueStart(bytes, from + edges[column], end);
        if (start < end) {
          cell.setText(bytes, start, Padding.valueEnd(bytes, end));
        }
      }
    }
  }
}
