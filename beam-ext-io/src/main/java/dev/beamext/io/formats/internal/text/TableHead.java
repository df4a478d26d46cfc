package dev.beamext.io.formats.internal.text;

import dev.beamext.io.spi.Columns;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Which of a table's first rows is its header, when a title or notes may stand above it. The
 * schema's names are the best evidence; without them, the rows' shapes and numbers decide.
 */
public final class TableHead {
  /** A row that is not blank. */
  public interface Line {
    /** How many cells it has, empty ones included. */
    int width();

    /** How many of its cells are not empty. */
    int filled();

    /** Whether a blank row lies just above it. */
    boolean followsBlank();

    /** Its cells as text, with the empty string for an empty one. */
    List<String> cells();
  }

  /** How many rows may stand above a header. */
  private static final int MAX_ABOVE = 40;

  private static final Pattern VALUE = Pattern.compile("\\s*[-+$€£]?\\.?\\d[-+\\d\\s.,:;/TZeE%]*");

  private final List<? extends Line> lines;
  private final int row;
  private final int matches;
  private final boolean doubtful;

  private TableHead(List<? extends Line> lines, int row, int matches, boolean doubtful) {
    this.lines = lines;
    this.row = row;
    this.matches = matches;
    this.doubtful = doubtful;
  }

  /** Judges the first few dozen rows of a table; there must be at least one. */
  public static TableHead find(List<? extends Line> lines, Columns columns) {
    int best = 0;
    int matches = 0;
    for (int i = 0; i < lines.size() && i <= (matches == 0 ? MAX_ABOVE : best + 2); i++) {
      int count = columns.countMatches(lines.get(i).cells());
      if (count > matches) {
        best = i;
        matches = count;
      }
      if (count > 1 && count == lines.get(i).width()) {
        break;
      }
    }
    if (matches == 0) {
      return byShape(lines);
    }
    // A row as full as the header, right above it, may be a record or the real header.
    Line header = lines.get(best);
    boolean crowded =
        best > 0
            && !header.followsBlank()
            && lines.get(best - 1).filled() >= header.filled()
            && (header.filled() > 1 || best > 1);
    return new TableHead(lines, best, matches, crowded);
  }

  private static TableHead byShape(List<? extends Line> lines) {
    int width = usualWidth(lines);
    int full =
        lines.stream().filter(line -> line.width() == width).mapToInt(Line::filled).max().orElse(0);
    int row = 0;
    while (row < lines.size() - 1 && row < MAX_ABOVE && 2 * lines.get(row).filled() <= full) {
      row++;
    }
    row = Math.max(row, afterNotes(lines, width, full));
    Line header = lines.get(row);
    if (row == 0) {
      return new TableHead(lines, 0, 0, startsWithRecord(lines));
    }
    if (!looksLikeNames(header)) {
      // The first full row is a record, under a header with blank names, or a header of years.
      if (header.followsBlank() && lines.get(row - 1).filled() == 1) {
        return new TableHead(lines, row, 0, header.cells().stream().allMatch(TableHead::isValue));
      }
      boolean sparse = lines.get(row - 1).width() == width && lines.get(row - 1).filled() > 1;
      return new TableHead(lines, sparse ? row - 1 : 0, 0, false);
    }
    boolean unpadded =
        lines.get(row - 1).width() < width
            && width > 2
            && header.cells().stream().noneMatch(cell -> cell.startsWith(" "));
    boolean sure = header.followsBlank() || unpadded || headsValues(lines, row);
    if (!sure && width == 2 && lines.get(0).width() == width) {
      return new TableHead(lines, 0, 0, false);
    }
    return new TableHead(lines, row, 0, !sure);
  }

  /** Whether the first rows both start with a number or date, and the first is no run of years. */
  private static boolean startsWithRecord(List<? extends Line> lines) {
    List<String> first = lines.get(0).cells();
    return lines.size() > 1
        && isValue(first.get(0))
        && isValue(lines.get(1).cells().get(0))
        && !(first.size() > 1 && first.stream().allMatch(cell -> cell.matches("(19|20)\\d\\d")));
  }

  /** The row of names after a blank one, if all above it are short notes such as "Date, today". */
  private static int afterNotes(List<? extends Line> lines, int width, int full) {
    for (int i = 1; i < lines.size() && i <= MAX_ABOVE; i++) {
      Line above = lines.get(i - 1);
      if (above.filled() > 2 || (above.width() == width && above.filled() >= full)) {
        break;
      }
      Line line = lines.get(i);
      if (line.followsBlank()
          && line.width() == width
          && line.filled() >= full
          && looksLikeNames(line)) {
        return i;
      }
    }
    return 0;
  }

  /** Whether some column under this row holds mostly numbers or dates. */
  private static boolean headsValues(List<? extends Line> lines, int row) {
    List<? extends Line> body = lines.subList(row + 1, Math.min(lines.size(), row + 9));
    int[] values = new int[lines.get(row).cells().size()];
    for (Line line : body) {
      for (int i = 0; i < Math.min(values.length, line.cells().size()); i++) {
        values[i] += isValue(line.cells().get(i)) ? 1 : 0;
      }
    }
    return Arrays.stream(values).anyMatch(count -> 2 * count > body.size());
  }

  private static boolean isValue(String cell) {
    return VALUE.matcher(cell).matches();
  }

  /** Whether no cell of the row is a number or a date. */
  public static boolean looksLikeNames(Line line) {
    return line.cells().stream().noneMatch(TableHead::isValue);
  }

  /** The commonest width; of two that are as common, the greater. */
  public static int usualWidth(List<? extends Line> lines) {
    Map<Integer, Integer> counts = new HashMap<>();
    lines.forEach(line -> counts.merge(line.width(), 1, Integer::sum));
    return Collections.max(
            counts.entrySet(),
            Map.Entry.<Integer, Integer>comparingByValue()
                .thenComparing(Map.Entry.comparingByKey()))
        .getKey();
  }

  /** The header's index among the lines. */
  public int row() {
    return row;
  }

  /** How many of the schema's columns the header names. */
  public int matches() {
    return matches;
  }

  /** Whether another row is as plausible, so that the read must stop with {@link #doubt}. */
  public boolean isDoubtful() {
    return doubtful;
  }

  /** A message that names the rows, and the option that settles it. */
  public String doubt() {
    if (row == 0) {
      return "the first row, which starts with "
          + start(lines.get(0))
          + ", looks like a record. If there is no header, add withoutHeader(); if that row is the header, set withSkipLines to 0.";
    }
    return "the header may be the row that starts with "
        + start(lines.get(0))
        + " or the one that starts with "
        + start(lines.get(row))
        + ". Say how many lines stand above it with withSkipLines, even if that is 0.";
  }

  private static String start(Line line) {
    String text = line.cells().stream().filter(cell -> !cell.isBlank()).findFirst().orElse("");
    return '"' + text.substring(0, Math.min(text.length(), 40)).replaceAll("\\R", " ") + '"';
  }
}
