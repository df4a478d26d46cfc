package dev.beamext.io.fuzz;

import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Csv;
import dev.beamext.io.formats.TextOracles;
import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.RowFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A typed column with one value on each line, and what the JDK makes of a value. */
final class Column {
  private static final Pattern CSV_MARKS = Pattern.compile("(?i)[|\\x1A]|sep=");

  /** The tab before each line's text takes the cell off its scan of plain spellings. */
  private static final RowFormat SPELLED =
      (in, columns) -> {
        Cell cell = columns.bind(List.of("v"))[0];
        in.seekRange(Boundary.afterLineBreak());
        return () -> {
          while (in.tryClaim()) {
            String line = in.readLine();
            if (!line.isEmpty()) {
              cell.setText("\t" + line);
              return true;
            }
          }
          return false;
        };
      };

  private final String type;
  private final Subject scanned;
  private final Subject spelled;

  /** A text's value, {@link TextOracles#BAD}, or null where the JDK has no opinion. */
  private final Function<String, Object> oracle;

  Column(String type, Function<String, Object> oracle) {
    this.type = type;
    this.oracle = oracle;
    this.scanned = subject(Csv.format().withColumnNames("v").withDelimiter('|').withoutQuote());
    this.spelled = subject(SPELLED);
  }

  private Subject subject(RowFormat format) {
    return new Subject(FormatIO.readRows(format, SchemaText.parse("v:" + type)).withDecimalPoint());
  }

  void check(Subject.Input input) throws Exception {
    Optional<List<Object>> read = scanned.read();
    String text = input.text().orElse("|");
    List<String> lines = text.lines().filter(line -> !line.isEmpty()).toList();
    // CSV has its own ideas of these, which are not the cells' business.
    if (CSV_MARKS.matcher(text).find() || lines.stream().anyMatch(String::isBlank)) {
      return;
    }
    List<Object> values = TextOracles.plain(read.orElseThrow());
    Subject.assertSame(TextOracles.plain(spelled.read().orElseThrow()), values, type + " " + lines);
    for (int i = 0; i < lines.size(); i++) {
      Object expected = oracle.apply(lines.get(i));
      if (expected != null) {
        Object actual = values.get(i) instanceof List<?> row ? row.get(0) : values.get(i);
        Subject.assertSame(expected, actual, lines.get(i) + " as " + type);
      }
    }
  }
}
