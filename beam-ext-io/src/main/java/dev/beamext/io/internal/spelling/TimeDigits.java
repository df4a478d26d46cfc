package dev.beamext.io.internal.spelling;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Reads a time that is written as one number: 20240131, 20240131090500, or a count from 1970. */
public final class TimeDigits {
  private static final DateFormats COMPACT = new DateFormats(List.of("uuuuMMdd", "uuuuMMddHHmmss"));
  private static final BigDecimal MAX_SECONDS = BigDecimal.valueOf(253_402_300_799L); // 9999-12-31

  private TimeDigits() {}

  /** Fills {@code parts}, and returns whether the text is such a number. */
  public static boolean read(String text, @Nullable TimeUnit given, TimeParts parts) {
    if (!text.equals(NumberSpelling.plain(text, '.'))) {
      return false;
    }
    BigDecimal count = new BigDecimal(text);
    int digits = count.precision() - count.scale();
    if (given == null && (digits == 8 || digits == 14)) {
      return COMPACT.read(text, parts);
    }
    TimeUnit unit = given == null ? unitOf(digits) : given;
    if (unit == null) {
      return false;
    }
    BigDecimal seconds = count.multiply(BigDecimal.valueOf(unit.toNanos(1), 9));
    if (seconds.abs().compareTo(MAX_SECONDS) > 0 || seconds.stripTrailingZeros().scale() > 9) {
      return false;
    }
    long nanos = seconds.remainder(BigDecimal.ONE).movePointRight(9).longValue();
    parts.set(Instant.ofEpochSecond(seconds.longValue(), nanos).atOffset(ZoneOffset.UTC));
    return true;
  }

  /** Only one unit puts so many digits between 2001 and 2286. */
  private static @Nullable TimeUnit unitOf(int digits) {
    switch (digits) {
      case 10:
        return TimeUnit.SECONDS;
      case 13:
        return TimeUnit.MILLISECONDS;
      case 16:
        return TimeUnit.MICROSECONDS;
      case 19:
        return TimeUnit.NANOSECONDS;
      default:
        return null;
    }
  }
}
