package dev.beamext.io.fuzz;

import static dev.beamext.io.formats.TextOracles.BAD;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The time cells, against {@code java.time}. */
public final class TimesFuzzer {
  private static final String DATE = "\\d{4}-\\d\\d-\\d\\d";
  private static final String TIME = "\\d\\d:\\d\\d(:\\d\\d(\\.\\d{1,9})?)?";
  private static final String LOCAL = DATE + "[T ]" + TIME;

  /** Java also takes an offset of exactly 18 hours, which no place has. */
  private static final String ZONED = LOCAL + "(Z|[-+](?!18:00)\\d\\d:\\d\\d)";

  private static final List<Column> COLUMNS =
      List.of(
          column("DATE", DATE, LocalDate::parse),
          column("TIME", TIME, LocalTime::parse),
          column("LOCAL_DATETIME", LOCAL, LocalDateTime::parse),
          column("TIMESTAMP_NANOS", ZONED, text -> OffsetDateTime.parse(text).toInstant()),
          column("DATETIME", ZONED, text -> joda(OffsetDateTime.parse(text).toInstant())));

  private TimesFuzzer() {}

  private static Object joda(Instant instant) {
    return instant.truncatedTo(ChronoUnit.MILLIS).equals(instant)
        ? org.joda.time.Instant.ofEpochMilli(instant.toEpochMilli())
        : BAD;
  }

  private static Column column(String type, String shape, Function<String, Object> parse) {
    Pattern pattern = Pattern.compile(shape);
    return new Column(
        type,
        text -> {
          try {
            return pattern.matcher(text).matches() ? parse.apply(text.replace(' ', 'T')) : null;
          } catch (DateTimeParseException noSuchTime) {
            return BAD;
          }
        });
  }

  public static void fuzzerTestOneInput(FuzzedDataProvider data) throws Exception {
    data.pickValue(COLUMNS).check(Subject.Input.of(data));
  }
}
