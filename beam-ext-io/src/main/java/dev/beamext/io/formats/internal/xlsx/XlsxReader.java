package dev.beamext.io.formats.internal.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.beamext.io.formats.internal.text.TableHead;
import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RecordOrigin;
import dev.beamext.io.spi.RowReader;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table on a sheet: its header, bound to the columns, and the rows above its footer. */
public final class XlsxReader implements RowReader, RecordOrigin {
  private static final int HEAD_ROWS = 64;

  /** Fewer rows are judged if they hold more text than this. */
  private static final int HEAD_CHARS = 1 << 20;

  private final Sheet sheet;
  private final Columns columns;
  private final int skipLines;
  private final int skipFooter;

  /** Rows that are read but not yet handed over: the head, and what may be the footer. */
  private final Deque<SheetRow> ahead = new ArrayDeque<>();

  private @Nullable Cell[] cells = new Cell[0];
  private List<String> names = List.of();
  private SheetRow current = new SheetRow(1, List.of());

  private XlsxReader(Sheet sheet, Columns columns, XlsxOptions options) {
    this.sheet = sheet;
    this.columns = columns;
    this.skipLines = requireNonNullElse(options.skipLines(), 0);
    this.skipFooter = options.skipFooter();
  }

  /** Opens the workbook and reads its sheet's header. */
  public static RowReader open(RecordInput in, Columns columns, XlsxOptions options)
      throws IOException {
    if (in.atEnd()) {
      return () -> false;
    }
    Workbook workbook = new Workbook(new Archive(in, options.maxInflation()));
    XlsxReader reader =
        new XlsxReader(workbook.open(options.sheetName(), options.sheetIndex()), columns, options);
    try {
      in.locateRecords(reader);
      Deque<SheetRow> head = reader.readHead();
      List<String> others = options.choosesSheet() ? List.of() : workbook.others(reader.sheet);
      if (!others.isEmpty()) {
        reader.checkSheet(in, List.copyOf(head), workbook, others);
      }
      if (!head.isEmpty()) {
        reader.bind(in, head, options, others.isEmpty() ? "" : " " + workbook.listing());
      }
      return reader;
    } catch (IOException | RuntimeException e) {
      reader.close();
      throw e;
    }
  }

  private Deque<SheetRow> readHead() throws IOException {
    Deque<SheetRow> head = new ArrayDeque<>();
    long chars = 0;
    while (head.size() < HEAD_ROWS && chars < HEAD_CHARS) {
      SheetRow row = nextRow();
      if (row == null) {
        break;
      }
      head.add(row);
      for (Value value : row.values) {
        chars += value.kind == Value.Kind.TEXT ? value.text().length() : 1;
      }
    }
    return head;
  }

  /** Fails if this sheet, which is read only for being the first, seems not to be the one meant. */
  private void checkSheet(RecordInput in, List<SheetRow> head, Workbook book, List<String> others)
      throws IOException {
    if (!head.isEmpty()
        && (head.stream().anyMatch(row -> columns.countMatches(row.texts(row.width())) > 0)
            || !CoverSheet.mayBe(sheet.name, head, head.size() < HEAD_ROWS, others))) {
      return;
    }
    for (String name : others) {
      try (XlsxReader other =
          new XlsxReader(book.open(name, null), columns, XlsxOptions.defaults())) {
        List<SheetRow> rows = List.copyOf(other.readHead());
        if (head.isEmpty() ? !rows.isEmpty() : CoverSheet.yieldsTo(head, rows)) {
          throw new UnreadableFileException(
              in.fileName(),
              "sheet \"" + sheet.name + '"',
              null,
              (head.isEmpty()
                      ? "the first sheet has no rows"
                      : "the first sheet looks like a cover")
                  + ", and the table may be on \""
                  + name
                  + "\". "
                  + book.listing());
        }
      }
    }
  }

  private void bind(RecordInput in, Deque<SheetRow> head, XlsxOptions options, String advice)
      throws IOException {
    current = head.getFirst();
    List<String> given = options.columnNames();
    if (given == null && options.skipLines() == null) {
      TableHead found = TableHead.find(HeadLine.of(head, width(head)), columns);
      if (found.isDoubtful()) {
        throw new UnreadableFileException(in.fileName(), place(), null, found.doubt());
      }
      for (int i = 0; i < found.row(); i++) {
        head.removeFirst();
      }
    }
    int width = width(head);
    if (given == null) {
      current = head.removeFirst();
    }
    names = given == null ? current.texts(width) : given;
    try {
      cells = names.isEmpty() ? columns.bindByPosition(width) : columns.bind(names);
    } catch (UnreadableFileException e) {
      // The columns place a fault at the input's byte, which in a zip file tells nothing.
      throw new UnreadableFileException(in.fileName(), place(), null, e.reason() + advice);
    }
    head.descendingIterator().forEachRemaining(ahead::addFirst);
  }

  private static int width(Deque<SheetRow> rows) {
    return rows.stream().mapToInt(SheetRow::width).max().orElse(0);
  }

  private @Nullable SheetRow nextRow() throws IOException {
    while (ahead.size() <= skipFooter) {
      SheetRow row = sheet.next();
      if (row == null) {
        return null;
      }
      if (row.number > skipLines) {
        ahead.add(row);
      }
    }
    return ahead.removeFirst();
  }

  @Override
  public boolean read() throws IOException {
    SheetRow row = nextRow();
    if (row == null) {
      return false;
    }
    current = row;
    for (Value value : row.values) {
      // A value to the right of the table is in a column with a blank name.
      Cell cell = value.column < cells.length ? cells[value.column] : columns.cell(nameOf(value));
      if (cell != null && value.kind == Value.Kind.FAULT) {
        columns.reject(nameOf(value), "the cell " + row.reference(value) + " " + value.content);
      } else if (cell != null) {
        value.copyTo(cell);
      }
    }
    return true;
  }

  private String nameOf(Value value) {
    String name = value.column < names.size() ? names.get(value.column).strip() : "";
    return name.isEmpty() ? "column_" + (value.column + 1) : name;
  }

  @Override
  public long offset() {
    return current.number;
  }

  @Override
  public String place() {
    return "sheet \"" + sheet.name + "\", row " + current.number;
  }

  @Override
  public byte[] raw() {
    return current.toJson().getBytes(UTF_8);
  }

  @Override
  public void close() throws IOException {
    sheet.close();
  }
}
