package dev.beamext.io.formats.internal.csv;

import dev.beamext.io.formats.internal.text.TableHead;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Columns;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One way to read a file's head: a delimiter, and the row at which the table then starts. */
final class Table {
  final HeadRows rows;
  final TableHead head;
  private final int width;

  /** How many of the table's rows do not fit it. */
  private final long misfits;

  private Table(HeadRows rows, TableHead head) {
    this.rows = rows;
    this.head = head;
    this.width = first().width;
    this.misfits = lines().stream().filter(line -> line.overrun || !fits(line)).count();
  }

  HeadRows.Line first() {
    return rows.lines.get(head.row());
  }

  /** The first row and those after it. */
  List<HeadRows.Line> lines() {
    return rows.lines.subList(head.row(), rows.lines.size());
  }

  private boolean fits(HeadRows.Line line) {
    return line.width == width
        || (line.width == width + 1 && line.endsEmpty)
        || (line.width == width - 1 && first().endsEmpty);
  }

  /** Whether the first row stands apart from a second one of another width. */
  private boolean startsAtTitle() {
    return lines().size() > 1 && lines().get(1).afterBlank && !fits(lines().get(1));
  }

  /** The one plausible reading. {@code pinned} says that the table starts at the first row. */
  static Table choose(ByteInput in, List<HeadRows> readings, Columns columns, boolean pinned)
      throws IOException {
    List<Table> tables = new ArrayList<>();
    for (HeadRows rows : readings) {
      tables.add(
          new Table(rows, TableHead.find(pinned ? rows.lines.subList(0, 1) : rows.lines, columns)));
    }
    int matches = tables.stream().mapToInt(table -> table.head.matches()).max().orElseThrow();
    tables.removeIf(table -> table.head.matches() < matches);
    prefer(tables, table -> table.width > 1);
    prefer(tables, table -> 2 * table.misfits < table.lines().size());
    prefer(tables, table -> !table.head.isDoubtful());
    prefer(tables, table -> TableHead.looksLikeNames(table.first()));
    prefer(tables, table -> !table.startsAtTitle());
    tables.removeAll(
        tables.stream()
            .filter(table -> tables.stream().anyMatch(other -> other.beats(table)))
            .collect(Collectors.toList()));
    if (tables.size() > 1 && tables.get(0).width > 1) {
      throw in.failure(
          "the cells may be parted by "
              + tables.stream().map(Table::delimiterName).collect(Collectors.joining(" or by "))
              + ". Name the delimiter with withDelimiter.");
    }
    // A single column reads best by a delimiter that its values do not hold.
    Table table = Collections.min(tables, Comparator.comparingLong(one -> one.misfits));
    if (table.head.isDoubtful()) {
      throw in.failure(table.head.doubt());
    }
    return table;
  }

  private static void prefer(List<Table> tables, Predicate<Table> test) {
    if (tables.size() > 1 && tables.stream().anyMatch(test)) {
      tables.removeIf(test.negate());
    }
  }

  /** Whether this starts no later and fits no worse, and is better in one of the two. */
  private boolean beats(Table other) {
    int start = Integer.compare(first().start, other.first().start);
    int fit = Long.compare(misfits, other.misfits);
    return start <= 0 && fit <= 0 && start + fit < 0;
  }

  private String delimiterName() {
    char delimiter = (char) rows.dialect.delimiter[0];
    return delimiter == '\t' ? "tabs" : "'" + delimiter + "'";
  }
}
