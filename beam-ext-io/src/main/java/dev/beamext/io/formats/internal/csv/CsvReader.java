package dev.beamext.io.formats.internal.csv;

import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.Bytes;
import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads rows. It takes each to lie in the buffer, and starts again if one turns out not to. */
public final class CsvReader implements RowReader {

  private final RecordInput in;
  private final Columns columns;
  private final Layout layout;
  private final CellScanner scanner;
  private final @Nullable CellSkipper skipper;
  private final byte delimiter;
  private final int delimiterLength;
  private final int quote;
  private final byte[] nullText;
  private final @Nullable Cell[] cells;

  /** The cells that may find their own end, and null for the others. */
  private final @Nullable Cell[] scanning;

  /** For each column, how many from it on are unwanted, short of the row's last. */
  private final int[] unwanted;

  private CsvReader(RecordInput in, Columns columns, CsvOptions options, Layout layout)
      throws IOException {
    Dialect dialect = layout.dialect;
    this.in = in;
    this.columns = columns;
    this.layout = layout;
    this.scanner = new CellScanner(dialect);
    this.skipper = CellSkipper.of(dialect);
    this.delimiter = dialect.delimiter[0];
    this.quote = dialect.quote;
    this.delimiterLength = dialect.delimiter.length;
    this.nullText = in.encode(Objects.requireNonNullElse(options.nullText(), ""));
    this.cells = layout.cells;
    this.scanning = new Cell[cells.length];
    this.unwanted = new int[cells.length];
    boolean scans = allowsScanning(options, dialect);
    for (int i = cells.length - 1; i >= 0; i--) {
      Cell cell = cells[i];
      scanning[i] = scans && cell != null && cell.shape() == Cell.Shape.SCALAR ? cell : null;
      unwanted[i] = cell == null && i < cells.length - 1 ? unwanted[i + 1] + 1 : 0;
    }
  }

  /** Reads the file's head, and moves to the range. */
  public static RowReader open(RecordInput in, Columns columns, CsvOptions options)
      throws IOException {
    in.useCharset(Charset.forName(options.charset()));
    in.skipFooter(options.skipFooter());
    Layout layout = Layout.read(in, columns, options);
    if (layout == null) {
      return () -> false;
    }
    Dialect dialect = layout.dialect;
    in.seekRange(dialect.hidesLineBreaks() ? new CsvBoundary(dialect) : Boundary.afterLineBreak());
    return new CsvReader(in, columns, options, layout);
  }

  /** Whether no plainly spelled value can hold a mark of the dialect, or be the null text. */
  private static boolean allowsScanning(CsvOptions options, Dialect dialect) {
    String nullText = options.nullText();
    return IntStream.of(dialect.delimiter[0] & 0xFF, dialect.quote, dialect.escape)
            .noneMatch(CsvReader::mayBeInPlainValue)
        && dialect.escape != ','
        && (nullText == null || !nullText.matches("(?i)true|false|-?\\d.*"));
  }

  private static boolean mayBeInPlainValue(int mark) {
    return mark < 0x80 && (Character.isLetterOrDigit(mark) || "+-.:".indexOf(mark) >= 0);
  }

  @Override
  public boolean read() throws IOException {
    while (in.tryClaim()) {
      if (readRecord()) {
        return true;
      }
    }
    return false;
  }

  /** Reads over one record, and returns whether it is a row. */
  private boolean readRecord() throws IOException {
    while (true) {
      byte[] bytes = in.buffer();
      int limit = in.limit();
      int end = scanner.endOfNoRecord(bytes, in.index(), limit);
      boolean row = end < 0;
      if (row) {
        end = readRow(bytes, in.index(), limit);
      }
      if (end == limit) {
        if (in.fill()) {
          scanner.unclosed = false;
          columns.clear();
          continue;
        }
        if (scanner.unclosed) {
          throw Layout.unclosedQuote(in);
        }
        end = in.limit();
      }
      in.setIndex(end);
      in.skipLineBreak();
      return row;
    }
  }

  private int readRow(byte[] bytes, int start, int limit) throws IOException {
    @Nullable Cell[] scanning = this.scanning;
    int i = start;
    for (int column = 0; column < scanning.length; column++) {
      int end = scan(scanning[column], bytes, i);
      if (end < 0 || !scanner.endsCell(bytes, end, limit)) {
        if (unwanted[column] > 0 && skipper != null) {
          i = skipSpace(bytes, skipper.skip(bytes, i, unwanted[column]), skipper.skipped);
          column += skipper.skipped;
        }
        end = readCell(column, bytes, i, limit);
      }
      if (bytes[end] != delimiter) {
        if (column + 1 < scanning.length) {
          rejectCount(column + 1);
        }
        return end;
      }
      i = skipSpace(bytes, end + delimiterLength, 1);
    }
    return readSurplus(bytes, i, limit);
  }

  /**
   * Like {@link Cell#scan}, also for an empty cell, which stays null, and for a value in quotes.
   */
  private int scan(@Nullable Cell cell, byte[] bytes, int start) {
    byte first = bytes[start];
    if (first == delimiter) {
      return start;
    }
    if (cell == null) {
      return -1;
    }
    if (first != quote) {
      return cell.scan(bytes, start, delimiter);
    }
    int end = cell.scan(bytes, start + 1, (byte) quote);
    return end >= 0 && bytes[end] == quote ? end + 1 : -1;
  }

  private int skipSpace(byte[] bytes, int index, int delimitersPassed) {
    return layout.spaced && delimitersPassed > 0 && bytes[index] == ' ' ? index + 1 : index;
  }

  private int readCell(int column, byte[] bytes, int start, int limit) throws IOException {
    CellScanner cell = scanner;
    int end = cell.scan(bytes, start, limit);
    Cell target = cells[column];
    if (cell.overrun) {
      columns.reject(
          layout.nameOf(column),
          "text follows the closing quote in "
              + Layout.excerpt(in, bytes, start, end)
              + ". A quote is missing or not doubled; see also withEscape and withoutQuote.");
    } else if (target != null && (cell.quoted || cell.copied || !isNull(bytes, start, end))) {
      target.setText(cell.text(bytes), cell.from, cell.to);
    } else if (target != null) {
      target.setNull();
    }
    return end;
  }

  private boolean isNull(byte[] bytes, int start, int end) {
    return start == end
        || (end - start == nullText.length && Bytes.startsWith(bytes, start, end, nullText));
  }

  /** Reads the cells after the last column. */
  private int readSurplus(byte[] bytes, int start, int limit) {
    int end = scanner.scan(bytes, start, limit);
    if (layout.trailingDelimiter
        && Bytes.isLineBreak(bytes[end])
        && scanner.endOfNoRecord(bytes, start, limit) == end) {
      return end;
    }
    int count = cells.length + 1;
    for (; bytes[end] == delimiter; count++) {
      end = scanner.scan(bytes, end + delimiterLength, limit);
    }
    rejectCount(count);
    return end;
  }

  private void rejectCount(int count) {
    columns.reject(
        count < cells.length ? layout.nameOf(count) : null,
        "the row has "
            + count
            + (count == 1 ? " cell" : " cells")
            + " where "
            + cells.length
            + (cells.length == 1 ? " is" : " are")
            + " expected."
            + (cells.length == 1
                ? " If the delimiter or the header's row is misread, see withDelimiter and withSkipLines."
                : count < cells.length ? " If it is a trailer, see withSkipFooter." : ""));
  }
}
