package dev.beamext.io.formats.internal.fixed;

import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.Columns;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A layout: the columns' names, and the characters at which they start. */
public final class Widths implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final Pattern COLUMN = Pattern.compile("(?s)(.*):\\s*0*([1-9]\\d{0,8})\\s*");

  /** At four bytes each, so many characters fill the highest record limit. */
  private static final int MAX_TOTAL = 128 << 20;

  /** An empty name marks a stretch to step over. */
  private final List<String> names = new ArrayList<>();

  /** Where each column starts, and then where the last one ends. */
  final int[] edges;

  /** Throws {@code IllegalArgumentException} unless this is {@code name:width,name:width}. */
  public Widths(String layout) {
    String[] columns = layout.split(",", -1);
    edges = new int[columns.length + 1];
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < columns.length; i++) {
      Matcher column = COLUMN.matcher(columns[i]);
      check(
          column.matches(),
          "has \"" + columns[i] + "\" where a name and a positive width, as in id:6, should be");
      String name = column.group(1).strip();
      check(name.isEmpty() || seen.add(name), "names \"" + name + "\" twice");
      names.add(name);
      edges[i + 1] = edges[i] + Integer.parseInt(column.group(2));
      check(edges[i + 1] <= MAX_TOTAL, "is wider than " + MAX_TOTAL + " characters");
    }
    check(!seen.isEmpty(), "names no column");
  }

  private static void check(boolean holds, String fault) {
    if (!holds) {
      throw new IllegalArgumentException("The layout " + fault);
    }
  }

  int total() {
    return edges[names.size()];
  }

  /** For each column its cell, or null if it has no name or the read does not want it. */
  @Nullable Cell[] bind(Columns columns) throws IOException {
    @Nullable Cell[] named =
        columns.bind(names.stream().filter(name -> !name.isEmpty()).collect(Collectors.toList()));
    @Nullable Cell[] cells = new Cell[names.size()];
    for (int i = 0, next = 0; i < cells.length; i++) {
      cells[i] = names.get(i).isEmpty() ? null : named[next++];
    }
    return cells;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Widths && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    return IntStream.range(0, names.size())
        .mapToObj(i -> names.get(i) + ":" + (edges[i + 1] - edges[i]))
        .collect(Collectors.joining(","));
  }
}
