package dev.beamext.io.formats.internal.csv;

import dev.beamext.io.formats.internal.text.TableHead;
import dev.beamext.io.spi.Bytes;
import dev.beamext.io.spi.Columns;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The first rows of a file, as one dialect reads them. */
final class HeadRows {
  private static final int MAX_ROWS = 64;

  /** One row that is no comment and not blank. */
  final class Line implements TableHead.Line {
    final int start;
    int end;
    int width;
    int filled;
    boolean overrun;
    boolean endsEmpty;
    boolean afterBlank;

    /**
     * How many filled cells after the first start with a space, and with neither that nor a quote.
     */
    int spaced;

    int unspaced;
    private @Nullable List<String> cells;

    Line(int start) {
      this.start = start;
    }

    @Override
    public int width() {
      return width;
    }

    @Override
    public int filled() {
      return filled;
    }

    @Override
    public boolean followsBlank() {
      return afterBlank;
    }

    /** Invalid bytes are U+FFFD here. */
    @Override
    public List<String> cells() {
      if (cells == null) {
        cells = new ArrayList<>();
        for (int i = start; cells.size() < Math.min(width, Columns.MAX_COLUMNS + 1); ) {
          i = scanner.scan(bytes, i, limit) + dialect.delimiter.length;
          cells.add(
              new String(scanner.text(bytes), scanner.from, scanner.to - scanner.from, charset));
        }
      }
      return cells;
    }
  }

  final Dialect dialect;
  final List<Line> lines = new ArrayList<>();

  /** How far whole lines reach. */
  int scanned;

  private final byte[] bytes;
  private final int limit;
  private final Charset charset;
  private final CellScanner scanner;

  /** Reads {@code bytes[0..limit)}, which end the file or else may end within a row. */
  HeadRows(Dialect dialect, byte[] bytes, int limit, boolean endsFile, Charset charset) {
    this.dialect = dialect;
    this.bytes = bytes;
    this.limit = limit;
    this.charset = charset;
    this.scanner = new CellScanner(dialect);
    boolean afterBlank = false;
    while (scanned < limit && lines.size() < MAX_ROWS) {
      int end = scanner.endOfNoRecord(bytes, scanned, limit);
      Line line = end < 0 ? readLine(scanned) : null;
      end = line == null ? end : line.end;
      if (scanner.unclosed || (end == limit && !endsFile)) {

        break;
      }
      if (line != null) {
        line.afterBlank = afterBlank;
        lines.add(line);
      }
      afterBlank = line == null;
      scanned = Math.min(limit, end + (bytes[end] == '\r' && bytes[end + 1] == '\n' ? 2 : 1));
    }
  }

  private Line readLine(int start) {
    Line line = new Line(start);
    for (int i = start; ; i = line.end + dialect.delimiter.length) {
      line.end = scanner.scan(bytes, i, limit);
      line.overrun |= scanner.overrun;
      line.endsEmpty =
          scanner.to == scanner.from
              || (scanner.to - scanner.from == 1 && bytes[i] == ' ' && !scanner.quoted);
      line.filled += line.endsEmpty ? 0 : 1;
      if (line.width++ > 0 && !line.endsEmpty) {
        line.spaced += bytes[i] == ' ' ? 1 : 0;
        line.unspaced += bytes[i] == ' ' || scanner.quoted ? 0 : 1;
      }
      if (Bytes.isLineBreak(bytes[line.end])) {
        return line;
      }
    }
  }

  /** Whether at least half of these lines pass the test, and one does. */
  static boolean most(List<Line> lines, Predicate<Line> test) {
    long passed = lines.stream().filter(test).count();
    return passed > 0 && 2 * passed >= lines.size();
  }
}
