package dev.beamext.io.internal.spelling;

import dev.beamext.io.spi.Bytes;

/** Scans an ISO 8601 date, time or both, eight bytes at a time. */
public final class IsoTime {
  private static final long DATE = 0x2D30302D30303030L; // 0000-00-
  private static final long DATE_MARKS = 0xFF0000FF00000000L;
  private static final long TIME = 0x30303A30303A3030L; // 00:00:00
  private static final long TIME_MARKS = 0x0000FF0000FF0000L;

  private IsoTime() {}

  /** Fills {@code parts}, and returns the index after the value; -1 if there is no valid one. */
  public static int scan(byte[] bytes, int from, byte stop, TimeParts parts) {
    parts.clear();
    long date = Bytes.word(bytes, from) ^ DATE;
    if (!fits(date, DATE_MARKS)) {
      return scanTime(bytes, from, parts);
    }
    long pairs = date * 10 + (date >>> 8);
    int day = twoDigits(bytes, from + 8);
    parts.setDate(at(pairs, 0) * 100 + at(pairs, 2), at(pairs, 5), day);
    if (!parts.isValidDate()) {
      return -1;
    }
    byte next = bytes[from + 10];
    return next == 'T' || (next == ' ' && stop != ' ')
        ? scanTime(bytes, from + 11, parts)
        : from + 10;
  }

  private static int scanTime(byte[] bytes, int from, TimeParts parts) {
    long time = Bytes.word(bytes, from) ^ TIME;
    if (!fits(time, TIME_MARKS)) {
      return -1;
    }
    int end = from + 8;
    long nano = 0;
    if (bytes[end] == '.') {
      int count = Digits.count(bytes, end + 1);
      if (count == 0 || count > 9) {
        return -1;
      }
      nano = Digits.value(bytes, end + 1, count) * Digits.tenTo(9 - count);
      end += 1 + count;
    }
    long pairs = time * 10 + (time >>> 8);
    return parts.setTime(at(pairs, 0), at(pairs, 3), at(pairs, 6), nano)
        ? scanOffset(bytes, end, parts)
        : -1;
  }

  private static int scanOffset(byte[] bytes, int from, TimeParts parts) {
    byte sign = bytes[from];
    if (sign == 'Z') {
      parts.offsetSeconds = 0;
      return from + 1;
    }
    if (sign != '+' && sign != '-') {
      return from;
    }
    int hours = twoDigits(bytes, from + 1);
    int minutes = twoDigits(bytes, from + 4);
    parts.offsetSeconds = (sign == '-' ? -60 : 60) * (hours * 60 + minutes);
    return hours < 18 && bytes[from + 3] == ':' && minutes < 60 ? from + 6 : -1;
  }

  /** Whether a word that is XORed with its pattern has the marks, and digits between them. */
  private static boolean fits(long values, long marks) {
    return ((((values + 0x7676767676767676L) | values) & 0x8080808080808080L) | (values & marks))
        == 0;
  }

  private static int at(long pairs, int index) {
    return (int) (pairs >>> (8 * index)) & 0xFF;
  }

  /** The number, or 100 if these are not two digits. */
  private static int twoDigits(byte[] bytes, int from) {
    return Digits.isDigit(bytes[from]) && Digits.isDigit(bytes[from + 1])
        ? bytes[from] * 10 + bytes[from + 1] - '0' * 11
        : 100;
  }
}
