package dev.beamext.io.formats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.beam.sdk.values.Row;

/** What logs and fixed-width text hold, worked out the obvious way on strings. */
public final class TextOracles {
  /** Stands for a bad record. */
  public static final String BAD = "bad record";

  private TextOracles() {}

  /** Each entry's text, and then its groups. */
  public static List<Object> entries(List<String> lines, String regex, List<String> groups) {
    Pattern pattern = Pattern.compile(regex);
    List<List<String>> entries = new ArrayList<>();
    for (String line : lines) {
      if (entries.isEmpty() || pattern.matcher(line).lookingAt()) {
        entries.add(new ArrayList<>());
      }
      entries.get(entries.size() - 1).add(line);
    }
    List<Object> rows = new ArrayList<>();
    for (List<String> entry : entries) {
      String text = String.join("\n", entry).replaceAll("\n+\\z", "");
      Matcher first = pattern.matcher(entry.get(0));
      List<String> row = new ArrayList<>(List.of(text));
      groups.forEach(group -> row.add(first.lookingAt() ? first.group(group) : null));
      if (!text.isEmpty()) {
        rows.add(row);
      }
    }
    return rows;
  }

  /** Each line's cells, or {@link #BAD}. */
  public static List<Object> cells(List<String> lines, int... widths) {
    List<Object> rows = new ArrayList<>();
    for (String line : lines) {
      List<String> row = new ArrayList<>();
      String rest = line;
      for (int width : widths) {
        int end = endOfFirst(rest, width);
        String cell = rest.substring(0, end).replaceAll("\\A +| +\\z", "");
        row.add(cell.isEmpty() ? null : cell);
        rest = rest.substring(end);
      }
      if (!isBlank(line)) {
        rows.add(isBlank(rest) ? row : BAD);
      }
    }
    return rows;
  }

  /** The cells of each record of a text without line breaks, or {@link #BAD}. */
  public static List<Object> cellsWithoutLineBreaks(String text, int... widths) {
    int total = Arrays.stream(widths).sum();
    List<Object> rows = new ArrayList<>();
    for (String rest = text; !rest.isEmpty(); ) {
      String record = rest.substring(0, endOfFirst(rest, total));
      rest = rest.substring(record.length());
      if (record.matches("[^\r\n]{" + total + "}") || isBlank(record)) {
        rows.addAll(cells(List.of(record), widths));
      } else {
        rows.add(BAD);
      }
    }
    return rows;
  }

  private static int endOfFirst(String text, int characters) {
    return text.offsetByCodePoints(0, Math.min(characters, text.codePointCount(0, text.length())));
  }

  private static boolean isBlank(String text) {
    return text.matches("[\\s\\x1A]*");
  }

  /** A read's elements in the form of these oracles. */
  public static List<Object> plain(List<Object> elements) {
    return elements.stream()
        .<Object>map(element -> element instanceof Row row ? row.getValues() : BAD)
        .toList();
  }
}
