package dev.beamext.io.formats.internal.xlsx;

import dev.beamext.io.formats.internal.xlsx.Value.Kind;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells a title page, notes or a list of contents from a table, by a sheet's first rows. */
final class CoverSheet {
  private static final Pattern NAME =
      Pattern.compile(
          "(?i)[\\W\\d_]*((cover|title|front)[ _]?(page|sheet)?|(table of )?contents|toc|about"
              + "|read[ _]?me|notes|info(rmation)?|instructions|intro(duction)?|metadata)[\\W_]*");

  private CoverSheet() {}

  /** Whether these rows may be a cover; {@code whole} says that the sheet has no others. */
  static boolean mayBe(String name, List<SheetRow> rows, boolean whole, List<String> otherSheets) {
    boolean table = isTable(rows) && !listsSheets(rows, otherSheets);
    return NAME.matcher(name).matches() ? whole || !table : whole && !table;
  }

  /** Whether another sheet's first rows are a likelier table than those of a possible cover. */
  static boolean yieldsTo(List<SheetRow> cover, List<SheetRow> other) {
    return other.size() > 1
        && (filled(other) > filled(cover)
            || (isTable(other) && (other.size() > cover.size() || !isTable(cover))));
  }

  private static boolean isTable(List<SheetRow> rows) {
    int filled = filled(rows);
    int header = 0;
    while (2 * rows.get(header).values.size() <= filled) {
      header++;
    }
    List<SheetRow> body = rows.subList(header + 1, rows.size());
    if (filled > 2) {
      return header == 0 || body.stream().anyMatch(row -> row.values.size() > 1);
    }
    // One or two cells to a row are also the shape of prose, and of labels beside their values.
    if (2 * rows.stream().filter(CoverSheet::isLabelled).count() >= rows.size()) {
      return false;
    }
    if (hasTypedColumn(body)) {
      return true;
    }
    SheetRow first = rows.get(0);
    boolean unbroken = rows.get(rows.size() - 1).number - first.number < rows.size();
    return header == 0
        && isText(body)
        && (filled == 2 || (unbroken && !body.isEmpty() && !label(first).contains(" ")));
  }

  private static boolean isLabelled(SheetRow row) {
    return label(row).endsWith(":");
  }

  private static String label(SheetRow row) {
    return row.values.get(0).text().strip();
  }

  /** Whether most rows have a number in one same column, or most a date, or most a boolean. */
  private static boolean hasTypedColumn(List<SheetRow> rows) {
    return values(rows)
        .filter(value -> value.kind != Kind.TEXT)
        .collect(
            Collectors.groupingBy(
                value -> List.of(value.column, value.kind), Collectors.counting()))
        .values()
        .stream()
        .anyMatch(count -> 2 * count > rows.size());
  }

  private static boolean listsSheets(List<SheetRow> rows, List<String> sheets) {
    return filled(rows) <= 3
        && isText(rows)
        && values(rows.subList(1, rows.size())).anyMatch(value -> sheets.contains(value.text()));
  }

  private static boolean isText(List<SheetRow> rows) {
    return values(rows).allMatch(value -> value.kind == Kind.TEXT);
  }

  private static int filled(List<SheetRow> rows) {
    return rows.stream().mapToInt(row -> row.values.size()).max().orElse(0);
  }

  private static Stream<Value> values(Collection<SheetRow> rows) {
    return rows.stream().flatMap(row -> row.values.stream());
  }
}
