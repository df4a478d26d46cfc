package dev.beamext.io.internal.spelling;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;

/** A date, a time of day or both, as spelled. One instance is filled again for each value. */
public final class TimeParts {
  /** The {@link #nanoOfDay} of a date alone. */
  public static final long NO_TIME = -1;

  /** The {@link #offsetSeconds} of a value that states none. */
  public static final int NO_OFFSET = Integer.MIN_VALUE;

  public static final long NANOS_PER_SECOND = 1_000_000_000L;

  public boolean hasDate;
  public int year;
  public int month;
  public int day;
  public long nanoOfDay;
  public int offsetSeconds;

  /** Whether {@link #day} and {@link #month} came first, as numbers, and so may be swapped. */
  public boolean orderOpen;

  public void clear() {
    hasDate = false;
    nanoOfDay = NO_TIME;
    offsetSeconds = NO_OFFSET;
    orderOpen = false;
  }

  void setDate(int newYear, int newMonth, int newDay) {
    hasDate = true;
    year = newYear;
    month = newMonth;
    day = newDay;
  }

  /** Sets the time of day, and returns whether it is one. */
  boolean setTime(int hour, int minute, int second, long nano) {
    nanoOfDay = (hour * 3600L + minute * 60L + second) * NANOS_PER_SECOND + nano;
    return hour < 24 && minute < 60 && second < 60;
  }

  /** Takes whichever of date, time and zone a {@code java.time} value has. */
  public void set(TemporalAccessor value) {
    clear();
    LocalDate date = value.query(TemporalQueries.localDate());
    LocalTime time = value.query(TemporalQueries.localTime());
    ZoneId zone = value.query(TemporalQueries.zone());
    if (date != null) {
      setDate(date.getYear(), date.getMonthValue(), date.getDayOfMonth());
    }
    if (time != null) {
      nanoOfDay = time.toNanoOfDay();
    }
    if (value.isSupported(ChronoField.OFFSET_SECONDS)) {
      offsetSeconds = value.get(ChronoField.OFFSET_SECONDS);
    } else if (zone != null && date != null) {
      offsetSeconds = zone.getRules().getOffset(localDateTime()).getTotalSeconds();
    }
  }

  public void swapDayAndMonth() {
    setDate(year, day, month);
  }

  public boolean isValidDate() {
    return month >= 1
        && month <= 12
        && day >= 1
        && (day <= 28 || day <= Month.of(month).length(Year.isLeap(year)));
  }

  public LocalDate localDate() {
    return LocalDate.of(year, month, day);
  }

  public LocalDateTime localDateTime() {
    return localDate().atTime(LocalTime.ofNanoOfDay(Math.max(0, nanoOfDay)));
  }

  /** Seconds since 1970, as if in UTC. */
  public long localSeconds() {
    return localDate().toEpochDay() * 86_400 + Math.max(0, nanoOfDay) / NANOS_PER_SECOND;
  }

  public int nanoOfSecond() {
    return (int) (Math.max(0, nanoOfDay) % NANOS_PER_SECOND);
  }
}
