package dev.beamext.io.internal.spelling;

import java.time.DayOfWeek;
import java.time.Month;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Reads dates and times as people write them: {@code 2024/1/31}, {@code 31.01.2024 9:05}, {@code
 * Jan 31, 2024 9:05 PM UTC}. A year must have four digits, because its century is not to be
 * guessed.
 */
public final class TimeSpelling {
  private static final Map<String, Integer> MONTHS = names(Month.values());
  private static final Map<String, Integer> WEEKDAYS = names(DayOfWeek.values());
  private static final Set<String> ORDINALS = Set.of("st", "nd", "rd", "th");
  private static final Set<String> UTC = Set.of("z", "utc", "gmt");

  private final String text;
  private final TimeParts parts;
  private int next;

  /** How many digits the last {@link #number} had. */
  private int digits;

  private TimeSpelling(String text, TimeParts parts) {
    this.text = text;
    this.parts = parts;
  }

  private static Map<String, Integer> names(Enum<?>[] values) {
    Map<String, Integer> names = new HashMap<>();
    for (int i = 0; i < values.length; i++) {
      String name = values[i].name().toLowerCase(Locale.ROOT);
      for (int length = 3; length <= name.length(); length++) {
        names.put(name.substring(0, length), i + 1);
      }
    }
    return names;
  }

  /**
   * Fills {@code parts} from stripped text, and returns whether it has the form of a date or time.
   * Where {@link TimeParts#orderOpen}, the day is taken to be first. The date may not exist.
   */
  public static boolean read(String text, TimeParts parts) {
    parts.clear();
    return text.length() <= 100 && new TimeSpelling(text, parts).readAll();
  }

  private boolean readAll() {
    int colon = text.indexOf(':');
    if (colon == 1 || colon == 2) {
      return time() && atEnd();
    }
    if (!date()) {
      return false;
    }
    if (atEnd()) {
      return true;
    }
    return (take('T') || take('t') || skip(",:_")) && time() && atEnd();
  }

  private boolean date() {
    String name = word();
    if (WEEKDAYS.containsKey(name)) {
      skip(",.");
      name = word();
    }
    if (!name.isEmpty()) {
      skip(".-/");
      int day = number();
      return digits <= 2 && skipOrdinal() && skip(",-/") && year(MONTHS.getOrDefault(name, 0), day);
    }
    int first = number();
    boolean yearFirst = digits == 4;
    if (digits == 0 || (digits > 2 && !yearFirst) || !skipOrdinal() || !skip("-/.")) {
      return false;
    }
    name = word();
    int second = name.isEmpty() ? number() : MONTHS.getOrDefault(name, 0);
    if ((name.isEmpty() && digits > 2) || !skip("-/.,")) {
      return false;
    }
    if (yearFirst) {
      parts.setDate(first, second, number());
      return digits <= 2;
    }
    parts.orderOpen = name.isEmpty();
    return year(second, first);
  }

  private boolean year(int month, int day) {
    parts.setDate(number(), month, day);
    return digits == 4;
  }

  private boolean skipOrdinal() {
    String suffix = word();
    return suffix.isEmpty() || ORDINALS.contains(suffix);
  }

  private boolean time() {
    int hour = number();
    int minute = digits >= 1 && digits <= 2 && take(':') ? twoDigits() : 99;
    int second = 0;
    long nano = 0;
    if (take(':')) {
      second = twoDigits();
      if (take('.') || take(',')) {
        nano = number();
        if (digits == 0 || digits > 9) {
          return false;
        }
        nano *= Digits.tenTo(9 - digits);
      }
    }
    skip("");
    String word = word();
    if (word.equals("am") || word.equals("pm")) {
      hour = hour == 0 || hour > 12 ? 99 : hour % 12 + (word.equals("pm") ? 12 : 0);
      skip("");
      word = word();
    }
    return parts.setTime(hour, minute, second, nano) && zone(word);
  }

  /** Abbreviations other than UTC's are refused: IST and CST each name several zones. */
  private boolean zone(String word) {
    if (UTC.contains(word)) {
      parts.offsetSeconds = 0;
    } else if (!word.isEmpty()) {
      return false;
    }
    int sign = take('+') ? 1 : take('-') ? -1 : 0;
    if (sign != 0) {
      int number = number();
      int length = digits;
      int hours = length == 4 ? number / 100 : number;
      int minutes = length == 4 ? number % 100 : take(':') ? twoDigits() : 0;
      if (length == 0 || length == 3 || length > 4 || hours >= 18 || minutes >= 60) {
        return false;
      }
      parts.offsetSeconds = sign * 60 * (hours * 60 + minutes);
    }
    if (parts.offsetSeconds != TimeParts.NO_OFFSET && text.endsWith("]") && take('[')) {
      next = text.length();
    }
    return true;
  }

  private int twoDigits() {
    int number = number();
    return digits == 2 ? number : 99;
  }

  private int number() {
    int value = 0;
    for (digits = 0; Digits.isDigit(peek()); digits++) {
      value = value * 10 + text.charAt(next++) - '0';
    }
    return value;
  }

  private String word() {
    int start = next;
    while ((peek() | 0x20) >= 'a' && (peek() | 0x20) <= 'z') {
      next++;
    }
    return next == start ? "" : text.substring(start, next).toLowerCase(Locale.ROOT);
  }

  /** Steps over one of the marks, if there is one, and spaces. Returns whether it has moved. */
  private boolean skip(String marks) {
    int start = next;
    if (marks.indexOf(peek()) >= 0) {
      next++;
    }
    while (Blanks.isSpace(peek())) {
      next++;
    }
    return next > start;
  }

  private boolean take(char c) {
    boolean found = peek() == c;
    next += found ? 1 : 0;
    return found;
  }

  private char peek() {
    return atEnd() ? '\0' : text.charAt(next);
  }

  private boolean atEnd() {
    return next == text.length();
  }
}
