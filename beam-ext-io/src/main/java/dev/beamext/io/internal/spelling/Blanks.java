package dev.beamext.io.internal.spelling;

import java.util.regex.Pattern;

/** Padding, and the ways to say that there is no value. */
public final class Blanks {
  private static final Pattern TOTALS = Pattern.compile("(?i)((grand |sub-?)?totals?|sum):?");

  private Blanks() {}

  /** Strips white space, no-break spaces included. */
  public static String strip(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && isSpace(text.charAt(from))) {
      from++;
    }
    while (from < to && isSpace(text.charAt(to - 1))) {
      to--;
    }
    return text.substring(from, to);
  }

  public static boolean isSpace(char c) {
    return c < 0x80 ? c == ' ' || (c >= '\t' && c <= '\r') : Character.isSpaceChar(c);
  }

  /** Whether stripped text means null in a column that is not text. */
  public static boolean isNull(String text) {
    return text.isEmpty()
        || text.equalsIgnoreCase("NA")
        || text.equalsIgnoreCase("N/A")
        || text.equalsIgnoreCase("NULL")
        || text.equals("\\N");
  }

  /** Whether stripped text is what a spreadsheet puts at the start of a row of totals. */
  public static boolean labelsTotals(String text) {
    return text.length() <= "grand totals:".length()
        && !text.isEmpty()
        && text.charAt(0) > '9'
        && TOTALS.matcher(text).matches();
  }
}
