package dev.beamext.io.internal.spelling;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Respells a number as Java does: no thousands marks, and a decimal point. */
public final class NumberSpelling {
  /** Longer numbers, and larger exponents, would take time that grows faster than their text. */
  public static final int MAX_DIGITS = 1000;

  private NumberSpelling() {}

  /** The plain spelling of stripped text with this decimal mark; null if it is no such number. */
  public static @Nullable String plain(String text, char mark) {
    if (text.isEmpty() || text.length() > MAX_DIGITS) {
      return null;
    }
    char first = text.charAt(0);
    boolean negative = first == '-' || first == '\u2212';
    int start = negative || first == '+' ? 1 : 0;
    StringBuilder plain = new StringBuilder(text.length()).append(negative ? "-" : "");
    int i = copyDigits(text, start, plain);
    if (i > start && i - start <= 3 && text.charAt(start) != '0') {
      i = copyGroups(text, i, mark, plain);
    }
    if (i < 0) {
      return null;
    }
    boolean hasDigits = i > start;
    if (charAt(text, i) == mark) {
      int end = copyDigits(text, i + 1, plain.append('.'));
      hasDigits |= end > i + 1;
      i = end;
    }
    if (charAt(text, i) == 'e' || charAt(text, i) == 'E') {
      int digits = charAt(text, i + 1) == '-' || charAt(text, i + 1) == '+' ? i + 2 : i + 1;
      i = copyDigits(text, digits, plain.append(text, i, digits));
      hasDigits &= i > digits && i - digits <= 3;
    }
    return hasDigits && i == text.length() ? plain.toString() : null;
  }

  /** Copies thousands groups, as in 1,234,567 or India's 12,34,567. Returns -1 for bad ones. */
  private static int copyGroups(String text, int from, char mark, StringBuilder plain) {
    char separator = charAt(text, from);
    if (separator == mark || ".,'\u2019 \u00A0\u202F\u2009".indexOf(separator) < 0) {
      return from;
    }
    int i = from;
    while (charAt(text, i) == separator) {
      int end = copyDigits(text, i + 1, plain);
      boolean indian = separator == ',' && end - i == 3 && charAt(text, end) == separator;
      if (end - i != 4 && !indian) {
        return -1;
      }
      i = end;
    }
    return i;
  }

  private static int copyDigits(String text, int from, StringBuilder plain) {
    int i = from;
    while (Digits.isDigit(charAt(text, i))) {
      plain.append(text.charAt(i++));
    }
    return i;
  }

  private static char charAt(String text, int index) {
    return index < text.length() ? text.charAt(index) : '\0';
  }

  /** NaN or an infinity, if the text spells one. */
  public static @Nullable Double nonFinite(String text) {
    if (text.length() > "+infinity".length()) {
      return null;
    }
    switch (text.toLowerCase(Locale.ROOT)) {
      case "nan":
        return Double.NaN;
      case "inf":
      case "+inf":
      case "infinity":
      case "+infinity":
        return Double.POSITIVE_INFINITY;
      case "-inf":
      case "-infinity":
        return Double.NEGATIVE_INFINITY;
      default:
        return null;
    }
  }

  /** Whether a number's text starts as a code does, which a number would lose: 007 or +49. */
  public static boolean looksLikeCode(String text) {
    int start = text.startsWith("-") ? 1 : 0;
    return (charAt(text, start) == '0' && Digits.isDigit(charAt(text, start + 1)))
        || (text.startsWith("+") && text.indexOf('.') < 0 && text.indexOf(',') < 0);
  }

  /** Whether the nearest double, printed to as many digits, gives this plain number back. */
  public static boolean fitsDouble(String plain) {
    BigDecimal exact = new BigDecimal(plain).stripTrailingZeros();
    double nearest = JavaDoubleParser.parseDouble(plain);
    if (exact.precision() > 17
        || Math.abs(nearest) < Double.MIN_NORMAL
        || Double.isInfinite(nearest)) {
      return exact.signum() == 0;
    }
    return exact.precision() <= 15
        || new BigDecimal(nearest)
                .round(new MathContext(exact.precision(), RoundingMode.HALF_EVEN))
                .compareTo(exact)
            == 0;
  }
}
