package dev.beamext.io;

import static dev.beamext.io.Column.BAD;
import static dev.beamext.io.Reads.row;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.containsString;
import static org.junit.Assert.assertEquals;

import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.apache.beam.sdk.schemas.logicaltypes.NanosInstant;
import org.apache.beam.sdk.schemas.logicaltypes.SqlTypes;
import org.junit.Rule;
import org.junit.Test;

public class TimesTest {
  private static final FieldType DATE = FieldType.logicalType(SqlTypes.DATE);
  private static final FieldType NANOS = FieldType.logicalType(new NanosInstant());
  private static final LocalDate JANUARY_31 = LocalDate.of(2024, 1, 31);

  @Rule public final TestFiles files = new TestFiles();

  private Column column(FieldType type) {
    return new Column(files, type, read -> read);
  }

  @Test
  public void isoTimesAreThoseOfTheJdk() throws Exception {
    Random random = new Random(1);
    List<OffsetDateTime> times = new ArrayList<>();
    for (int i = 0; i < 3000; i++) {
      int step = (int) Math.pow(10, random.nextInt(10));
      times.add(
          Instant.ofEpochSecond(
                  random.nextLong(-60_000_000_000L, 250_000_000_000L),
                  random.nextInt(1_000_000_000) / step * (long) step)
              .atOffset(ZoneOffset.ofTotalSeconds(900 * random.nextInt(-48, 56))));
    }
    assertEquals(
        times.stream().map(OffsetDateTime::toInstant).toList(),
        column(NANOS).values(times.stream().map(Object::toString).toList()));
    for (Map.Entry<FieldType, Function<OffsetDateTime, Object>> part :
        Map.<FieldType, Function<OffsetDateTime, Object>>of(
                DATE,
                OffsetDateTime::toLocalDate,
                FieldType.logicalType(SqlTypes.TIME),
                OffsetDateTime::toLocalTime,
                FieldType.logicalType(SqlTypes.DATETIME),
                OffsetDateTime::toLocalDateTime)
            .entrySet()) {
      List<Object> expected = times.stream().map(part.getValue()).toList();
      assertEquals(
          expected, column(part.getKey()).values(expected.stream().map(Object::toString).toList()));
    }
  }

  @Test
  public void unambiguousSpellingsNeedNoOption() throws Exception {
    for (String text :
        List.of(
            "2024/1/31",
            "2024.01.31",
            "20240131",
            "31.01.2024",
            "1/31/2024",
            "31-Jan-2024",
            "31 January 2024",
            "Jan 31, 2024",
            "Wednesday, January 31st, 2024",
            "1/31/2024 0:00:00")) {
      assertEquals(text, row(JANUARY_31), column(DATE).values(text));
    }
    for (String text :
        List.of(
            "2024-01-31 21:05",
            "1/31/2024 9:05 PM",
            "2024-01-31T22:05:00+0100",
            "2024-01-31 22:05:00+01",
            "31/Jan/2024:14:05:00 -0700",
            "Wed, 31 Jan 2024 21:05:00 GMT",
            "2024-01-31T22:05+01:00[Europe/Paris]",
            "2024-01-31 21:05:00,000",
            "1706735100",
            "1706735100000",
            "1706735100000000",
            "20240131210500")) {
      assertEquals(
          text,
          row(org.joda.time.Instant.parse("2024-01-31T21:05:00Z")),
          column(FieldType.DATETIME).values(text));
    }
  }

  @Test
  public void whatDoesNotExistOrWouldBeCutIsRejected() throws Exception {
    assertEquals(
        Collections.nCopies(7, BAD),
        column(DATE)
            .values(
                "2023-02-29",
                "2024-13-01",
                "2024-01-00",
                "31/31/2024",
                "1/31/24",
                "2024-01-31 10:00",
                "45322"));
    assertEquals(
        Collections.nCopies(4, BAD),
        column(FieldType.DATETIME)
            .values(
                "2024-01-31T24:00:00",
                "2024-01-31T10:00:00.0001Z",
                "2024-01-31 10:00 CST",
                "10:00:00"));
    assertEquals(
        row(Instant.parse("2024-01-31T10:00:00.000001Z"), BAD),
        column(FieldType.logicalType(SqlTypes.TIMESTAMP))
            .values("2024-01-31T10:00:00.000001Z", "2024-01-31T10:00:00.0000001Z"));
  }

  @Test
  public void aFilesOwnDatesSettleWhetherTheDayIsFirst() throws Exception {
    assertEquals(
        row(LocalDate.of(2024, 2, 1), JANUARY_31), column(DATE).values("01/02/2024", "31/01/2024"));
    assertEquals(
        row(LocalDate.of(2024, 1, 2), JANUARY_31), column(DATE).values("01/02/2024", "01/31/2024"));
    assertEquals(
        row(BAD, JANUARY_31, JANUARY_31, BAD),
        column(DATE).values("01/02/2024", "31/01/2024", "31/01/2024", "01/31/2024"));
  }

  @Test
  public void anOrderThatNothingSettlesIsRefused() throws Exception {
    assertThat(
        column(DATE).failure("01/01/2024", "01/02/2024"),
        allOf(containsString("\"01/02/2024\""), containsString("withDateFormat")));
  }

  @Test
  public void aDateFormatIsTriedFirstAndSetsTheOrder() throws Exception {
    Column formatted = new Column(files, DATE, read -> read.withDateFormat("dd/MM/yy"));
    assertEquals(
        row(LocalDate.of(2024, 2, 1), LocalDate.of(2024, 2, 1), JANUARY_31, BAD, BAD),
        formatted.values("01/02/24", "1/2/2024", "2024-01-31", "30/02/24", "1/31/2024"));
  }

  @Test
  public void aTimeWithoutAZoneIsInTheGivenOne() throws Exception {
    Column paris = new Column(files, NANOS, read -> read.withZone(ZoneId.of("Europe/Paris")));
    assertEquals(
        row(Instant.parse("2024-07-01T10:00:00Z"), Instant.parse("2024-07-01T12:00:00Z"), BAD),
        paris.values("2024-07-01 12:00:00", "2024-07-01T12:00:00Z", "2024-03-31 02:30:00"));
  }

  @Test
  public void aShortCountNeedsItsUnit() throws Exception {
    assertThat(column(NANOS).failure("86400"), containsString("withEpochUnit"));
    assertEquals(
        row(Instant.ofEpochSecond(86_400), Instant.ofEpochMilli(-1500)),
        new Column(files, NANOS, read -> read.withEpochUnit(TimeUnit.SECONDS))
            .values("86400", "-1.5"));
  }
}
