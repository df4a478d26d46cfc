package dev.beamext.io.formats.internal.json;

import dev.beamext.io.spi.Bytes;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RecordReader;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Opens one file as what it holds, even if the read was told of the other layout. */
public final class JsonFile {
  private final RecordInput in;
  private final boolean byLine;
  private final String pointer;

  /** The input stands at the start of the text. The pointer is empty for the top level. */
  public JsonFile(RecordInput in, boolean byLine, String pointer) {
    this.in = in;
    this.byLine = byLine;
    this.pointer = pointer;
  }

  /** Reads objects into columns. */
  public RowReader rows(Columns columns) throws IOException {
    Target row =
        new Target() {
          @Override
          public int take(Parser parser) throws IOException, SyntaxFault {
            return parser.row(columns);
          }

          @Override
          public void forget() {
            columns.clear();
          }
        };
    return open(row, false)::next;
  }

  /** Reads any values as text. */
  public RecordReader<String> texts(boolean compact) throws IOException {
    Text text = new Text(compact);
    Records records = open(text, true);
    return () -> records.next() ? text.last : null;
  }

  private Records open(Target target, boolean takesArrays) throws IOException {
    long start = in.position();
    int first = Tokens.peek(in);
    if (first < 0) {
      return new ValueRecords(in, target);
    }
    if (!pointer.isEmpty()) {
      return new ArrayRecords(in, target, new Pointer(in, pointer).follow());
    }
    if ((byLine || first != '[') && holdsLines(takesArrays)) {
      in.seek(start);
      return new LineRecords(in, target);
    }
    return first == '[' ? new ArrayRecords(in, target, 0) : new ValueRecords(in, target);
  }

  private boolean holdsLines(boolean takesArrays) throws IOException {
    FirstValue value = new FirstValue(in);
    if (!byLine) {
      return value.isOneOfLines;
    }
    if (value.sound && value.spansLines) {
      return false;
    }
    if (!value.isArrayOfObjects || !isOnlyLine()) {
      return true;
    }
    if (takesArrays) {
      throw in.failure(
          "the file is one JSON array of objects, not JSON Lines. Read it with Json.array().");
    }
    return false;
  }

  /** Whether nothing follows this line, or else it is too long to be a record. */
  private boolean isOnlyLine() throws IOException {
    long start = in.position();
    do {
      in.setIndex(Bytes.indexOfLineBreak(in.buffer(), in.index()));
    } while (in.index() == in.limit() && in.position() - start <= in.maxRecordBytes() && in.fill());
    boolean only = in.position() - start > in.maxRecordBytes() || Tokens.peek(in) < 0;
    in.seek(start);
    Tokens.peek(in);
    return only;
  }

  private static final class Text implements Target {
    private final boolean compact;
    @Nullable String last;

    Text(boolean compact) {
      this.compact = compact;
    }

    @Override
    public int take(Parser parser) throws IOException, SyntaxFault {
      int end = parser.check();
      last = parser.text(end, compact);
      return end;
    }
  }
}
