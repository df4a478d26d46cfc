package dev.beamext.io.formats.internal.xlsx;

import dev.beamext.io.formats.internal.xlsx.Styles.Shows;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.Set;
import java.util.regex.Pattern;

/** Dates, times and durations that are stored as ISO 8601 text, as in a strict workbook. */
final class IsoCells {
  /** A workbook has no zone, and Excel writes out a double's noise far below a nanosecond. */
  private static final Pattern SURPLUS = Pattern.compile("^T|(?<=\\.\\d{9})\\d+|Z$");

  /** The days on which writers put a time that has no date. */
  private static final Set<LocalDate> NO_DAY =
      Set.of(LocalDate.of(1899, 12, 30), LocalDate.of(1899, 12, 31));

  private static final int HALF_A_MILLISECOND = 500_000;

  private IsoCells() {}

  /** What the same value gives as a count of days, or else the stored text. */
  static Object read(String stored, Shows shows) {
    String text = SURPLUS.matcher(stored.strip()).replaceAll("");
    try {
      if (text.indexOf('P') >= 0) {
        Duration length = Duration.parse(text);
        long millis = length.abs().plusNanos(HALF_A_MILLISECOND).toMillis();
        return Serials.elapsed(length.isNegative() ? -millis : millis);
      }
      if (text.indexOf('T') < 0 && text.indexOf(':') >= 0) {
        return LocalTime.parse(text).plusNanos(HALF_A_MILLISECOND).truncatedTo(ChronoUnit.MILLIS);
      }
      LocalDateTime both =
          LocalDateTime.parse(text.indexOf('T') < 0 ? text + "T00:00" : text)
              .plusNanos(HALF_A_MILLISECOND)
              .truncatedTo(ChronoUnit.MILLIS);
      if ((shows == Shows.TIME || shows == Shows.ELAPSED) && NO_DAY.contains(both.toLocalDate())) {
        return both.toLocalTime();
      }
      return both.toLocalTime().equals(LocalTime.MIDNIGHT) ? both.toLocalDate() : both;
    } catch (DateTimeException | ArithmeticException e) {
      return stored;
    }
  }
}
