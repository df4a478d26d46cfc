package dev.beamext.io.internal.columns;

import dev.beamext.io.internal.spelling.Digits;
import dev.beamext.io.internal.spelling.IsoTime;
import dev.beamext.io.internal.spelling.NumberSpelling;
import dev.beamext.io.internal.spelling.TimeDigits;
import dev.beamext.io.internal.spelling.TimeParts;
import dev.beamext.io.internal.spelling.TimeSpelling;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.util.Objects;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.jspecify.annotations.Nullable;

/** A date, a time of day, both, or an instant. It refuses a value that it would have to cut. */
final class TimeCell extends ScannedCell {
  enum Kind {
    DATE,
    TIME,
    DATE_TIME,
    JODA_INSTANT,
    INSTANT
  }

  private static final String ADVICE =
      " If it is spelled another way, name that with withDateFormat.";

  private static final String COUNT_ADVICE =
      " If it counts from 1970, name its unit with withEpochUnit. If it is a spreadsheet's day number, format it as a date there.";

  private final Kind kind;

  /** The finest step that the type holds. */
  private final int nanosPerStep;

  private final ZoneId zone;
  private final boolean isUtc;
  private final boolean scans;
  private final TimeParts parts = new TimeParts();

  TimeCell(Reading reading, String path, FieldType type, Kind kind, int precision) {
    super(reading, path, type);
    this.kind = kind;
    this.nanosPerStep = (int) Digits.tenTo(9 - precision);
    this.zone = Objects.requireNonNullElse(reading.options.zone(), ZoneOffset.UTC);
    this.isUtc = zone.normalized().equals(ZoneOffset.UTC);
    this.scans = reading.conventions.dateFormats.isEmpty();
  }

  @Override
  public int scan(byte[] bytes, int from, byte stop) {
    int end = scans ? IsoTime.scan(bytes, from, stop, parts) : -1;
    return end >= 0 && putParts() == null ? end : -1;
  }

  @Override
  void setSpelled(String text) throws IOException {
    Conventions conventions = reading.conventions;
    if (conventions.dateFormats.read(text, parts)) {
      setParts(text);
    } else if (!TimeSpelling.read(text, parts)) {
      setDigits(text);
    } else if (parts.orderOpen && !conventions.order(text, parts)) {
      refuse(text, conventions.advice);
    } else if (parts.hasDate && !parts.isValidDate()) {
      refuse(text, ADVICE);
    } else {
      setParts(text);
    }
  }

  private void setDigits(String text) {
    if (!reading.options.lossless() && TimeDigits.read(text, reading.options.epochUnit(), parts)) {
      setParts(text);
    } else {
      boolean number = NumberSpelling.plain(text, '.') != null;
      refuse(text, number ? COUNT_ADVICE : ADVICE);
    }
  }

  @Override
  public void setTime(Temporal value) {
    parts.set(value);
    String advice = putParts();
    if (advice != null) {
      refuse(value.toString(), advice);
    }
  }

  private void setParts(String text) {
    String advice = putParts();
    if (advice != null) {
      refuse(text, advice);
    }
  }

  /** Puts the value and returns null, or else returns what is wrong with it. */
  private @Nullable String putParts() {
    if (parts.hasDate == (kind == Kind.TIME)) {
      return parts.hasDate ? " It has a date." : " It has no date.";
    }
    boolean zoned = parts.offsetSeconds != TimeParts.NO_OFFSET;
    if (kind == Kind.JODA_INSTANT || kind == Kind.INSTANT) {
      return putInstant(zoned);
    }
    if (zoned) {
      if (kind == Kind.TIME || reading.options.lossless()) {
        return " It has a time zone.";
      }
      parts.set(
          Instant.ofEpochSecond(parts.localSeconds() - parts.offsetSeconds, parts.nanoOfSecond())
              .atZone(zone));
    }
    if (kind == Kind.DATE) {
      put(parts.localDate());
      return parts.nanoOfDay > 0 ? " It has a time of day." : null;
    }
    put(kind == Kind.TIME ? LocalTime.ofNanoOfDay(parts.nanoOfDay) : parts.localDateTime());
    return null;
  }

  private @Nullable String putInstant(boolean zoned) {
    int offset = zoned ? parts.offsetSeconds : 0;
    if (!zoned && reading.options.lossless() && reading.options.zone() == null) {
      return " It has no time zone, as the sampled ones have; name one with withZone.";
    }
    if (!zoned && !isUtc) {
      // A day that starts in a gap still has a start. In an overlap, the earlier instant is taken.
      LocalDateTime local = parts.localDateTime();
      if (parts.nanoOfDay != TimeParts.NO_TIME
          && zone.getRules().getValidOffsets(local).isEmpty()) {
        return " The clocks of " + zone + " skip that time.";
      }
      offset = zone.getRules().getOffset(local).getTotalSeconds();
    }
    long seconds = parts.localSeconds() - offset;
    int nano = parts.nanoOfSecond();
    if (nano != 0 && nano % nanosPerStep != 0) {
      return " It is finer than that type; use SqlTypes.TIMESTAMP or NanosInstant.";
    }
    put(
        kind == Kind.INSTANT
            ? Instant.ofEpochSecond(seconds, nano)
            : org.joda.time.Instant.ofEpochMilli(seconds * 1000 + nano / 1_000_000));
    return null;
  }
}
