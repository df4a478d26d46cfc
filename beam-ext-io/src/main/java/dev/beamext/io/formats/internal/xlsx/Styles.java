package dev.beamext.io.formats.internal.xlsx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What each style shows a number as. Nothing else tells a date from a number. */
final class Styles {
  enum Shows {
    NUMBER,
    /** A date, with or without a time. */
    DATE,
    TIME,
    /** Hours that run on past a day, as in {@code [h]:mm}. */
    ELAPSED
  }

  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*+\"|[\\\\_*].");
  private static final Pattern ELAPSED = Pattern.compile("\\[(h+|m+|s+)]");

  /** Colours, conditions and locales, and words whose letters are no fields of a date. */
  private static final Pattern NO_FIELD = Pattern.compile("\\[[^\\[\\]]*+]|general|am/pm");

  /** An era with its year, the year of an era alone, a Buddhist year, and a weekday. */
  private static final Pattern ASIAN_DATE = Pattern.compile("ge|^ee?$|bb|aaa");

  private final List<Shows> styles = new ArrayList<>();

  Styles(Archive archive, @Nullable String name) throws IOException {
    if (name == null) {
      return;
    }
    Map<String, Shows> custom = new HashMap<>();
    boolean cellStyles = false;
    try (Part part = archive.open(name)) {
      while (part.nextElement()) {
        if (part.is("Choice")) {
          part.skip(); // An extension's twin of the style in the Fallback that follows.
        } else if (part.is("numFmt") && !cellStyles) {
          custom.put(part.attribute("numFmtId"), ofCode(part.attribute("formatCode")));
        } else if (part.is("cellXfs")) {
          cellStyles = true;
        } else if (part.is("cellStyleXfs")) {
          cellStyles = false;
        } else if (part.is("xf") && cellStyles) {
          String id = part.attribute("numFmtId");
          styles.add(custom.getOrDefault(id, ofBuiltIn(id.isEmpty() ? 0 : part.number(id))));
        }
      }
    }
  }

  Shows of(int style) {
    return style < styles.size() ? styles.get(style) : Shows.NUMBER;
  }

  /** The ids of ECMA-376's built-in formats; those from 27 to 36 and from 50 are Asian. */
  private static Shows ofBuiltIn(int id) {
    if (id == 46 || id == 79) {
      return Shows.ELAPSED;
    }
    if (within(id, 18, 21) || within(id, 32, 33) || within(id, 45, 47) || within(id, 75, 76)) {
      return Shows.TIME;
    }
    return within(id, 14, 22) || within(id, 27, 36) || within(id, 50, 58) || within(id, 71, 81)
        ? Shows.DATE
        : Shows.NUMBER;
  }

  private static boolean within(int id, int first, int last) {
    return id >= first && id <= last;
  }

  private static Shows ofCode(String code) {
    String bare = LITERAL.matcher(code.toLowerCase(Locale.ROOT)).replaceAll("").split(";", 2)[0];
    if (ELAPSED.matcher(bare).find()) {
      return Shows.ELAPSED;
    }
    String fields = NO_FIELD.matcher(bare).replaceAll("");
    // Apart from fractions of a second, a date has no place for digits: "0.0 m" is a length.
    if (hasAny(fields.replaceAll("s[.,]0+", "s"), "0#?")) {
      return Shows.NUMBER;
    }
    if (hasAny(fields, "yd") || ASIAN_DATE.matcher(fields).find()) {
      return Shows.DATE;
    }
    return hasAny(fields, "hs") ? Shows.TIME : hasAny(fields, "m") ? Shows.DATE : Shows.NUMBER;
  }

  private static boolean hasAny(String text, String letters) {
    return letters.chars().anyMatch(letter -> text.indexOf(letter) >= 0);
  }
}
