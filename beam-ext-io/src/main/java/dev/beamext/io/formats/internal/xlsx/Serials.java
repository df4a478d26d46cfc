package dev.beamext.io.formats.internal.xlsx;

import dev.beamext.io.formats.internal.xlsx.Styles.Shows;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Turns a workbook's counts of days into dates and times, to the millisecond as Excel does. */
final class Serials {
  private static final long DAY = 86_400_000;
  private static final long ZERO_1900 = LocalDate.of(1899, 12, 30).toEpochDay();
  private static final long ZERO_1904 = LocalDate.of(1904, 1, 1).toEpochDay();
  private static final long END = LocalDate.of(10_000, 1, 1).toEpochDay();

  /** The 1900 system counts a 29 February 1900, which never was. */
  private static final int FALSE_LEAP_DAY = 60;

  private final boolean from1904;
  private final long zero;

  Serials(boolean from1904) {
    this.from1904 = from1904;
    this.zero = from1904 ? ZERO_1904 : ZERO_1900;
  }

  /** A {@code Temporal}, or text where none fits; null for a number that is no date at all. */
  @Nullable Object read(double serial, Shows shows) {
    if (shows == Shows.ELAPSED && Math.abs(serial) < (double) (END - zero)) {
      return elapsed(Math.round(serial * DAY));
    }
    if (!(serial >= 0 && serial < (double) (END - zero))) {
      return null;
    }
    long millis = Math.round(serial * DAY);
    long days = millis / DAY;
    LocalTime time = LocalTime.ofNanoOfDay(millis % DAY * 1_000_000);
    if (days == 0 && (shows != Shows.DATE || !from1904)) {
      return time;
    }
    if (!from1904 && days == FALSE_LEAP_DAY) {
      return "1900-02-29" + (millis % DAY == 0 ? "" : "T" + time);
    }
    LocalDate date =
        LocalDate.ofEpochDay(zero + days + (!from1904 && days < FALSE_LEAP_DAY ? 1 : 0));
    return millis % DAY == 0 ? date : date.atTime(time);
  }

  /** A length of time: a time of day if one can hold it, and otherwise text. */
  static Object elapsed(long millis) {
    long length = Math.abs(millis);
    LocalTime time = LocalTime.ofNanoOfDay(length % DAY * 1_000_000);
    if (millis >= 0 && millis < DAY) {
      return time;
    }
    return (millis < 0 ? "-" : "")
        + String.format(Locale.ROOT, "%d:%tM:%<tS", length / 3_600_000, time)
        + (length % 1000 == 0 ? "" : String.format(Locale.ROOT, ".%tL", time));
  }
}
