package dev.beamext.io.internal.columns;

import dev.beamext.io.internal.spelling.Blanks;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Columns;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The names of columns. */
public final class Names {
  private Names() {}

  /** Strips a header's names, and makes blank and repeated ones unique. */
  public static List<String> ofHeader(List<String> header, ByteInput in) throws IOException {
    if (header.size() > Columns.MAX_COLUMNS) {
      throw in.failure("there are more columns than the limit of " + Columns.MAX_COLUMNS + ".");
    }
    Set<String> written = new HashSet<>();
    header.forEach(name -> written.add(Blanks.strip(name)));
    Set<String> names = new LinkedHashSet<>();
    Map<String, Integer> repeats = new HashMap<>();
    for (String cell : header) {
      String stripped = Blanks.strip(cell);
      String base = stripped.isEmpty() ? byPosition(names.size()) : stripped;
      String name = base;
      // A made-up name never takes one that the header itself has.
      while (names.contains(name) || (!name.equals(stripped) && written.contains(name))) {
        name = base + "_" + (repeats.merge(base, 1, Integer::sum) + 1);
      }
      names.add(name);
    }
    return new ArrayList<>(names);
  }

  static String byPosition(int index) {
    return "column_" + (index + 1);
  }

  /**
   * A name without its case, spaces, underscores and hyphens, and without the mark of an XML
   * attribute or text, which a Java field cannot have.
   */
  public static String fold(String name) {
    String composed = Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    StringBuilder folded = new StringBuilder(composed.length());
    int start = name.startsWith("@") || name.equals("#text") ? 1 : 0;
    for (int i = start; i < composed.length(); i++) {
      char c = composed.charAt(i);
      if (c != '_' && c != '-' && !Blanks.isSpace(c)) {
        folded.append(c);
      }
    }
    return folded.length() == 0 ? name : folded.toString();
  }

  /** Names for a message. */
  static String list(List<String> names) {
    return names.stream().limit(50).map(Reading::quote).collect(Collectors.joining(", "))
        + (names.size() > 50 ? " and " + (names.size() - 50) + " more" : "");
  }
}
