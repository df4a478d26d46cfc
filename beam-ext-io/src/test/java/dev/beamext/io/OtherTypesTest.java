package dev.beamext.io;

import static dev.beamext.io.Column.BAD;
import static dev.beamext.io.Reads.row;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import dev.beamext.io.formats.Csv;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.beam.sdk.schemas.Schema.Field;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.apache.beam.sdk.schemas.logicaltypes.EnumerationType;
import org.apache.beam.sdk.schemas.logicaltypes.NanosDuration;
import org.apache.beam.sdk.schemas.logicaltypes.SqlTypes;
import org.apache.beam.sdk.schemas.logicaltypes.VariableString;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

public class OtherTypesTest {
  @Rule public final TestFiles files = new TestFiles();

  private Column column(FieldType type) {
    return new Column(files, type, read -> read);
  }

  @Test
  public void booleansHaveTheirUsualSpellings() throws Exception {
    assertEquals(
        row(true, true, true, true, false, false, false, BAD, BAD),
        column(FieldType.BOOLEAN)
            .values("true", "TRUE", "Yes", "1", "False", " no ", "0", "truest", "2"));
  }

  @Test
  public void enumsMatchByName() throws Exception {
    EnumerationType type = EnumerationType.create("IN_STOCK", "NA");
    assertEquals(
        row(type.valueOf("IN_STOCK"), type.valueOf("NA"), null, BAD),
        column(FieldType.logicalType(type).withNullable(true))
            .values("in stock", "NA", "null", "gone"));
  }

  @Test
  public void shortTextsThatDifferInOneByteOrInLengthStayApart() throws Exception {
    Random random = new Random(1);
    List<String> cells =
        Stream.generate(
                () ->
                    "x".repeat(1 + random.nextInt(18))
                        + List.of("", "\0", "y", "é").get(random.nextInt(4)))
            .limit(3000)
            .toList();
    assertEquals(cells, column(FieldType.STRING).values(cells));
  }

  @Test
  public void bytesAreTheCellsOwn() throws Exception {
    Row row =
        Reads.records(
                FormatIO.readRows(Csv.format(), SchemaText.parse("v:BYTES"))
                    .from(files.write("v\né".getBytes(ISO_8859_1))))
            .get(0);
    assertArrayEquals(new byte[] {(byte) 0xE9}, row.getBytes(0));
  }

  @Test
  public void otherLogicalTypesCheckTheirValues() throws Exception {
    String uuid = "123e4567-e89b-12d3-a456-426614174000";
    assertEquals(
        row(java.util.UUID.fromString(uuid), BAD),
        column(FieldType.logicalType(SqlTypes.UUID)).values(uuid, "1-2-3-4-5"));
    assertEquals(
        row("abc", BAD), column(FieldType.logicalType(VariableString.of(3))).values("abc", "abcd"));
    assertEquals(
        row(Duration.ofMinutes(90), BAD),
        column(FieldType.logicalType(new NanosDuration())).values("PT1H30M", "soon"));
  }

  @Test
  public void aFieldThatIsNotNullableNeedsAValue() throws Exception {
    assertThat(
        column(FieldType.INT32).failure(""), containsString("column \"v\": there is no value"));
  }

  @Test
  public void aSchemaReadsBackFromItsText() {
    String text =
        "id:INT64,\"a, \\\"b\\\"\":DATE,tags:ARRAY<STRING>,at:ROW<x:DOUBLE,m:MAP<STRING,TIMESTAMP>>";
    assertThat(SchemaText.print(SchemaText.parse(text)), is(text));
    assertThat(
        SchemaText.parse(" unit price : double ").getField(0),
        is(Field.nullable("unit price", FieldType.DOUBLE)));
    assertThat(
        assertThrows(IllegalArgumentException.class, () -> SchemaText.parse("a:INT")).getMessage(),
        containsString("at \"INT\""));
  }
}
