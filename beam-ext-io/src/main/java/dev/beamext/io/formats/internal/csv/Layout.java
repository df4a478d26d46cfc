package dev.beamext.io.formats.internal.csv;

import dev.beamext.io.formats.internal.text.TableHead;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How one file is laid out. Every range works it out from the same head, and so agrees. */
final class Layout {
  private static final List<String> DELIMITERS = List.of(",", ";", "\t", "|");

  /** Excel's way to name the delimiter, which it pads with delimiters when it saves again. */
  private static final Pattern SEP_LINE =
      Pattern.compile("(?i)(\"?)sep=([^\r\n\"])\\1[,;\t]*(?:\r|\n|\\z)");

  final Dialect dialect;
  final @Nullable Cell[] cells;

  /** Whether a space follows each delimiter, and so is no part of a cell. */
  final boolean spaced;

  /** Whether a row may end with a delimiter that starts no column. */
  final boolean trailingDelimiter;

  private final List<String> names;

  private Layout(RecordInput in, Columns columns, CsvOptions options, Table table)
      throws IOException {
    List<String> given = options.columnNames();
    List<HeadRows.Line> lines = table.lines();
    List<HeadRows.Line> body = lines.subList(given == null ? 1 : 0, lines.size());
    dialect = table.rows.dialect;
    spaced =
        options.delimiter() == null
            && table.first().spaced > 0
            && lines.stream().allMatch(line -> line.unspaced == 0);
    names = given == null ? readHeader(in, table.first(), body) : given;
    cells =
        names.isEmpty() ? columns.bindByPosition(TableHead.usualWidth(body)) : columns.bind(names);
    int width = cells.length;
    trailingDelimiter =
        (given == null && table.first().width > width)
            || HeadRows.most(body, line -> line.width == width + 1 && line.endsEmpty);
    if (dialect.delimiter[0] == ';') {
      columns.suspectDecimalComma();
    }
  }

  /** Binds the columns, and leaves the input at the first record. Null if the file has no row. */
  static @Nullable Layout read(RecordInput in, Columns columns, CsvOptions options)
      throws IOException {
    String named = readSepLine(in);
    Integer skipLines = options.skipLines();
    in.skipLines(skipLines == null ? 0 : skipLines - (named == null ? 0 : 1));
    List<String> delimiters = new ArrayList<>(named == null ? DELIMITERS : List.of(named));
    delimiters.removeIf(delimiter -> !options.allows(delimiter));
    String given = options.delimiter();
    if (given == null && delimiters.isEmpty()) {
      throw in.failure("its sep= line names no usable delimiter; see withDelimiter.");
    }
    List<HeadRows> readings = Head.read(in, options, given == null ? delimiters : List.of(given));
    if (readings.isEmpty()) {
      return null;
    }
    boolean pinned = skipLines != null || options.columnNames() != null;
    Table table = Table.choose(in, readings, columns, pinned);
    if (given == null
        && table.first().width == 1
        && delimiters.size() > 1
        && readings.stream().noneMatch(rows -> rows.dialect.delimiter[0] == ',')) {
      // A single column shows no delimiter, so a semicolon or bar in its values is text.
      table = Table.choose(in, Head.read(in, options, delimiters.subList(0, 1)), columns, pinned);
    }
    return new Layout(in, columns, options, table);
  }

  private static @Nullable String readSepLine(RecordInput in) throws IOException {
    int length = in.request(256);
    Matcher line = SEP_LINE.matcher(new String(in.buffer(), in.index(), length, in.charset()));
    if (!line.lookingAt()) {
      return null;
    }
    in.skipLines(1);
    return line.group(2);
  }

  private static List<String> readHeader(
      RecordInput in, HeadRows.Line header, List<HeadRows.Line> body) throws IOException {
    int start = in.index() + header.start;
    int end = in.index() + header.end;
    in.setIndex(start);
    if (in.text(in.buffer(), start, end).indexOf('\0') >= 0) {
      throw in.failure("the header holds NUL bytes. If the file is UTF-16 text, add withCharset.");
    }
    if (header.overrun) {
      throw in.failure(
          "text follows a closing quote in the header "
              + excerpt(in, in.buffer(), start, end)
              + ". See withDelimiter and withoutQuote.");
    }
    in.setIndex(end);
    in.skipLineBreak();
    boolean trailing =
        header.endsEmpty
            && header.width > 1
            && HeadRows.most(body, line -> line.width == header.width - 1);
    return trailing ? header.cells().subList(0, header.cells().size() - 1) : header.cells();
  }

  String nameOf(int column) {
    String name = column < names.size() ? names.get(column).strip() : "";
    return name.isEmpty() ? "column_" + (column + 1) : name;
  }

  /** The start of some bytes, on one line, for a message. */
  static String excerpt(ByteInput in, byte[] bytes, int from, int to) {
    String text = new String(bytes, from, Math.min(to - from, 60), in.charset());
    return text.replace("\r", "\\r").replace("\n", "\\n") + (to - from > 60 ? "..." : "");
  }

  static UnreadableFileException unclosedQuote(ByteInput in) {
    return in.failure(
        "a quote in this record is still open at the end of the file. If quotes are plain text here, add withoutQuote().");
  }
}
