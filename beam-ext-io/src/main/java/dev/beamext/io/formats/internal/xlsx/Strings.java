package dev.beamext.io.formats.internal.xlsx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text as a workbook stores it: in runs, beside phonetic guides, and with escapes. */
final class Strings {
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private Strings() {}

  /** The table that cells refer to by index; empty if there is no such part. */
  static List<String> shared(Archive archive, @Nullable String name) throws IOException {
    List<String> strings = new ArrayList<>();
    if (name != null && archive.has(name)) {
      try (Part part = archive.open(name)) {
        while (part.nextElement()) {
          if (part.is("si")) {
            strings.add(rich(part));
          }
        }
      }
    }
    return strings;
  }

  /** Reads a shared or inline string's element to its end. */
  static String rich(Part part) throws IOException {
    String first = "";
    StringBuilder joined = null;
    for (int depth = 1; depth > 0; ) {
      if (!part.nextChild()) {
        depth--;
      } else if (part.is("r")) {
        depth++;
      } else if (!part.is("t")) {
        part.skip();
      } else if (first.isEmpty()) {
        first = unescape(part.text());
      } else {
        joined = (joined == null ? new StringBuilder(first) : joined).append(unescape(part.text()));
      }
    }
    return joined == null ? first : joined.toString();
  }

  static String unescape(String text) {
    return text.contains("_x")
        ? ESCAPE.matcher(text).replaceAll(escape -> character(escape.group(1)))
        : text;
  }

  private static String character(String hex) {
    return Matcher.quoteReplacement(String.valueOf((char) Integer.parseInt(hex, 16)));
  }
}
