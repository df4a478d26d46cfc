package dev.beamext.io.internal.inference;

import dev.beamext.io.internal.columns.ColumnOptions;
import dev.beamext.io.internal.spelling.DateFormats;
import dev.beamext.io.internal.spelling.Digits;
import dev.beamext.io.internal.spelling.NumberSpelling;
import dev.beamext.io.internal.spelling.TimeParts;
import dev.beamext.io.internal.spelling.TimeSpelling;
import java.math.BigInteger;
import java.time.temporal.Temporal;

/** Tells the {@link Kind}s of text, by the same spellings that the typed cells read. */
final class Classifier {
  /** A whole number of up to 15 digits is always a double. */
  private static final int SAFE_DIGITS = 15;

  private final DateFormats dateFormats;
  private final TimeParts parts = new TimeParts();

  Classifier(ColumnOptions options) {
    this.dateFormats = new DateFormats(options.dateFormats());
  }

  /** Of a number that the file marks as one; so even 20 digits are no id. */
  static int ofLiteral(String literal) {
    String plain = NumberSpelling.plain(literal, '.');
    if (plain == null) {
      return (NumberSpelling.nonFinite(literal) == null ? Kind.TEXT : Kind.NON_FINITE).bit;
    }
    return ofPlain(plain, Kind.DECIMAL).bit | Kind.CLEAR_NUMBER.bit;
  }

  /** Of stripped text as a number with this decimal mark; 0 if it is none. */
  static int ofNumber(String text, char mark) {
    String plain = NumberSpelling.plain(text, mark);
    if (plain == null || NumberSpelling.looksLikeCode(text)) {
      return 0;
    }
    // 12E3, 555 123 and 192.168.100.200 may be codes, unless their column has clearer numbers.
    boolean clear =
        text.indexOf(mark) >= 0
            || isWhole(text)
            || text.contains("e-")
            || text.contains("e+")
            || (mark == ',' && NumberSpelling.plain(text, '.') != null && text.indexOf('.') >= 0);
    return ofPlain(plain, Kind.TEXT).bit | (clear ? Kind.CLEAR_NUMBER.bit : 0);
  }

  /** Whether it has only digits, commas and a minus sign. */
  private static boolean isWhole(String number) {
    for (int i = 0; i < number.length(); i++) {
      char c = number.charAt(i);
      if (!Digits.isDigit(c) && c != '-' && c != ',') {
        return false;
      }
    }
    return true;
  }

  private static Kind ofPlain(String plain, Kind beyondInt64) {
    if (!isWhole(plain)) {
      boolean brief =
          plain.length() <= SAFE_DIGITS && plain.indexOf('e') < 0 && plain.indexOf('E') < 0;
      return brief || NumberSpelling.fitsDouble(plain) ? Kind.DOUBLE : Kind.DECIMAL;
    }
    if (plain.length() <= SAFE_DIGITS) {
      return Kind.INTEGER;
    }
    return new BigInteger(plain).bitLength() < 64 ? Kind.LONG_INTEGER : beyondInt64;
  }

  /** Of stripped text by the user's date formats; 0 if none fits. */
  int ofFormatted(String text) {
    return dateFormats.read(text, parts) ? ofParts() : 0;
  }

  /** Of stripped text that is no number. */
  int ofOther(String text) {
    if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
      return Kind.BOOLEAN.bit;
    }
    if (NumberSpelling.nonFinite(text) != null) {
      return Kind.NON_FINITE.bit;
    }
    if (!TimeSpelling.read(text, parts)) {
      return Kind.TEXT.bit;
    }
    // Which of day and month comes first is for the read to settle, or to ask.
    if (parts.orderOpen && !parts.isValidDate()) {
      parts.swapDayAndMonth();
    }
    // 1:05 is as likely a score, a ratio or a duration as a time of day.
    boolean bare = !parts.hasDate && text.length() <= "00:00".length();
    return bare || (parts.hasDate && !parts.isValidDate()) ? Kind.TEXT.bit : ofParts();
  }

  int ofTime(Temporal value) {
    parts.set(value);
    return ofParts();
  }

  private int ofParts() {
    boolean zoned = parts.offsetSeconds != TimeParts.NO_OFFSET;
    int nano = parts.nanoOfSecond();
    int precision = nano % 1000 != 0 ? Kind.NANOS.bit : nano % 1_000_000 != 0 ? Kind.MICROS.bit : 0;
    if (!parts.hasDate) {
      return (zoned ? Kind.TEXT : Kind.TIME).bit;
    }
    Kind kind =
        zoned
            ? Kind.INSTANT
            : parts.nanoOfDay == TimeParts.NO_TIME ? Kind.DATE : Kind.LOCAL_DATE_TIME;
    return kind.bit | precision;
  }
}
