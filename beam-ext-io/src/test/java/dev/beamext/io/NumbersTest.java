package dev.beamext.io;

import static dev.beamext.io.Column.BAD;
import static dev.beamext.io.Reads.row;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.containsString;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.formats.Csv;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.junit.Rule;
import org.junit.Test;

public class NumbersTest {
  @Rule public final TestFiles files = new TestFiles();
  private final Random random = new Random(1);

  private Column column(FieldType type) {
    return new Column(files, type.withNullable(true), read -> read);
  }

  private String digits(int count) {
    return random.ints(count, 0, 10).mapToObj(Integer::toString).collect(Collectors.joining());
  }

  private List<String> randomNumbers() {
    return Stream.generate(
            () ->
                List.of("", "", "-", "+").get(random.nextInt(4))
                    + digits(1 + random.nextInt(1 + random.nextInt(26)))
                    + (random.nextBoolean()
                        ? ""
                        : "." + digits(random.nextInt(1 + random.nextInt(26))))
                    + (random.nextInt(5) > 0
                        ? ""
                        : List.of("e", "E-", "e+").get(random.nextInt(3)) + random.nextInt(10)))
        .limit(10_000)
        .toList();
  }

  private void assertAgrees(FieldType type, Function<String, Object> oracle, List<String> cells)
      throws Exception {
    List<Object> values = column(type).values(cells);
    for (int i = 0; i < cells.size(); i++) {
      Object expected;
      try {
        expected = oracle.apply(cells.get(i));
      } catch (ArithmeticException e) {
        expected = BAD;
      }
      assertEquals(cells.get(i), expected, values.get(i));
    }
  }

  @Test
  public void numbersOfAnyLengthAreThoseOfTheJdk() throws Exception {
    assertAgrees(FieldType.DOUBLE, Double::valueOf, randomNumbers());
    assertAgrees(FieldType.FLOAT, Float::valueOf, randomNumbers());
    assertAgrees(FieldType.DECIMAL, BigDecimal::new, randomNumbers());
    assertAgrees(FieldType.INT64, text -> new BigDecimal(text).longValueExact(), randomNumbers());
    assertAgrees(FieldType.INT32, text -> new BigDecimal(text).intValueExact(), randomNumbers());
  }

  @Test
  public void integersReachTheirBoundsAndNoFurther() throws Exception {
    assertEquals(
        row(Byte.MIN_VALUE, Byte.MAX_VALUE, BAD, BAD),
        column(FieldType.BYTE).values("-128", "127", "128", "-129"));
    assertEquals(row(Short.MIN_VALUE, BAD), column(FieldType.INT16).values("-32768", "32768"));
    assertEquals(
        row(Long.MIN_VALUE, Long.MAX_VALUE, BAD),
        column(FieldType.INT64)
            .values("-9223372036854775808", "9223372036854775807", "9223372036854775808"));
  }

  @Test
  public void whatIsNoNumberIsRejected() throws Exception {
    for (String text :
        List.of(
            "-",
            ".",
            "1e",
            "1e+",
            "1.2.3",
            "0x10",
            "1d",
            "1f",
            "--1",
            "1 2",
            "12 kg",
            "1e999",
            "1e-999",
            "１２",
            "#DIV/0!",
            "9".repeat(2000))) {
      assertEquals(text, row(BAD), column(FieldType.DOUBLE).values(text));
    }
    assertEquals(row(BAD, BAD), column(FieldType.FLOAT).values("1e39", "1e-50"));
  }

  @Test
  public void nullsAndNonFiniteValuesHaveTheirUsualSpellings() throws Exception {
    assertEquals(
        row(null, null, null, null, Double.NaN, Double.NEGATIVE_INFINITY, -0.5, -0.0),
        column(FieldType.DOUBLE).values("NA", "null", "n/a", " ", "NaN", "-inf", "−.5", "-0"));
    assertEquals(row("NA"), column(FieldType.STRING).values("NA"));
  }

  @Test
  public void aFilesOwnNumbersSettleItsDecimalMark() throws Exception {
    Column doubles = column(FieldType.DOUBLE);
    assertEquals(
        row(1234.0, 1.234, 12.5, 1234567.5),
        doubles.values("1,234", "1.234", "12.5", "12,34,567.5"));
    assertEquals(
        row(1.234, 1234.0, 12.5, 1234.5, 1234.5),
        doubles.values("1,234", "1.234", "12,5", "1.234,5", "1\u00A0234,5"));
    assertEquals(row(1.234, 5.678), doubles.values("1.234", "5.678"));
    assertEquals(row(1234), column(FieldType.INT32).values("1,234"));
  }

  @Test
  public void aMarkThatNothingSettlesIsRefusedWithTheFirstSuchValue() throws Exception {
    assertThat(
        column(FieldType.DOUBLE).failure("7", "1,234"),
        allOf(containsString("\"1,234\""), containsString("withDecimalComma()")));
    assertThat(
        Reads.all(column(FieldType.DOUBLE).read(List.of("1,234", "5,678"))).get(1).toString(),
        containsString("first such value is \"1,234\""));
    assertEquals(row(BAD, 12.5, BAD), column(FieldType.DOUBLE).values("1.234", "12.5", "12,5"));
    String semicolons = files.write("a;b\nx;1.234\n");
    assertThat(
        Reads.failure(FormatIO.readRows(Csv.format()).from(semicolons)),
        containsString("withDecimalPoint()"));
  }

  @Test
  public void oneStrayCommaDoesNotChangeTheOtherNumbers() throws Exception {
    List<String> cells = new ArrayList<>(Collections.nCopies(100, "1.234"));
    cells.set(3, "12,50");
    assertEquals(
        cells.stream().map(cell -> cell.equals("1.234") ? (Object) 1.234 : BAD).toList(),
        column(FieldType.DOUBLE).values(cells));
  }

  @Test
  public void aGivenMarkOverrulesTheFile() throws Exception {
    FieldType type = FieldType.DECIMAL;
    assertEquals(
        row(new BigDecimal("1.234"), new BigDecimal("1234"), BAD),
        new Column(files, type, FormatIO.Read::withDecimalComma).values("1,234", "1.234", "12.5"));
    assertEquals(
        row(new BigDecimal("1234"), BAD),
        new Column(files, type, FormatIO.Read::withDecimalPoint).values("1,234", "12,5"));
  }
}
