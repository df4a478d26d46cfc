package dev.beamext.io;

import static dev.beamext.io.Reads.row;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.instanceOf;
import static org.hamcrest.Matchers.is;

import dev.beamext.io.formats.Csv;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.util.SerializableUtils;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

public class InferenceTest {
  @Rule public final TestFiles files = new TestFiles();

  private String typeOf(String... cells) throws IOException {
    String text =
        Arrays.stream(cells)
            .map(cell -> cell + "\t.\n")
            .collect(Collectors.joining("", "v\tend\n", ""));
    FormatIO.Read<Row> read = FormatIO.readRows(Csv.format()).from(files.write(text));
    assertThat(Reads.records(read), hasSize(cells.length));
    return SchemaText.print(read.getSchema()).split("[:,]", -1)[1];
  }

  @Test
  public void theNarrowestTypeThatHoldsEveryValueIsChosen() throws IOException {
    assertThat(typeOf("1", "-20", "NA", ""), is("INT64"));
    assertThat(typeOf("1", "2.5", "1e3", "NaN", "0.30000000000000004"), is("DOUBLE"));
    assertThat(typeOf("1,5", "1.234,25"), is("DOUBLE"));
    assertThat(typeOf("1,234,567", "1,234"), is("INT64"));
    assertThat(typeOf("true", "FALSE"), is("BOOLEAN"));
    assertThat(typeOf("2024-01-31", "31 Jan 2024"), is("DATE"));
    assertThat(typeOf("10:00:00"), is("TIME"));
    assertThat(typeOf("2024-01-31", "2024-01-31 10:00"), is("LOCAL_DATETIME"));
    assertThat(typeOf("2024-01-31T10:00:00Z"), is("DATETIME"));
    assertThat(typeOf("2024-01-31T10:00:00.000001Z"), is("TIMESTAMP"));
  }

  @Test
  public void nothingIsLost() throws IOException {
    for (String code :
        List.of("007", "+4930123456", "12345678901234567890", "x", "1:05", "2024-01-31")) {
      assertThat(code, typeOf("1", code), is("STRING"));
    }
    for (String alone : List.of("12E3", "192.168.100.200", "NA", "yes", "Infinity", "555 123")) {
      assertThat(alone, typeOf(alone), is("STRING"));
    }
    assertThat(typeOf("0.1234567890123456789"), is("DECIMAL"));
    assertThat(typeOf("9007199254740993", "0.5"), is("DECIMAL"));
    assertThat(typeOf("2024-01-31T10:00:00Z", "2024-01-31T10:00:00"), is("STRING"));
  }

  @Test
  public void aBadRowDoesNotChangeATypeAndIsRejected() throws IOException {
    List<Object> read =
        Reads.all(FormatIO.readRows(Csv.format()).from(files.write("a,b\n1,2\nx,y,z\n3,4\n")));
    assertThat(((Row) read.get(0)).getValues(), is(row(1L, 2L)));
    assertThat(read.get(1), instanceOf(Reject.class));
  }

  @Test
  public void aRowOfUnitsOrTotalsIsRefusedAndTurnsNoColumnIntoText() throws IOException {
    String rows = "1,a,2.5\n".repeat(3);
    FormatIO.Read<Row> read = FormatIO.readRows(Csv.format());
    assertThat(
        Reads.failure(read.from(files.write("id,name,mass\n,,kg\n" + rows))),
        containsString("\"kg\" is not a DOUBLE"));
    assertThat(
        Reads.failure(read.from(files.write("id,name,mass\n" + rows + "Total,,7.5\n"))),
        containsString("withSkipFooter"));
    assertThat(
        Reads.values(read.from(files.write("id,name,mass\n0,Total,none\n" + rows))).get(0),
        is(row(0L, "Total", "none")));
  }

  @Test
  public void filesAddTheirColumnsAndSpellNamesAndNumbersTheirOwnWay() throws IOException {
    files.write("a.csv", "id,price\n1,2.5\n");
    files.write("b.csv", "Price;note;ID\n3,5;x;2\n");
    assertThat(
        Reads.values(FormatIO.readRows(Csv.format()).from(files.path("*.csv"))),
        contains(row(1L, 2.5, null), row(2L, 3.5, "x")));
  }

  @Test
  public void aLargeFileIsSampledToItsEnd() throws IOException {
    String filler = "1,2," + "x".repeat(2000) + "\n";
    assertThat(
        SchemaText.print(
            FormatIO.inferSchema(
                Csv.format(), files.write("a,b,c\n" + filler.repeat(10_000) + "1,2.5,x\n"))),
        is("a:INT64,b:DOUBLE,c:STRING"));
  }

  @Test
  public void whatTheSampleMissedIsRejectedAndNeverDropped() throws IOException {
    String file = files.write("n,x,b\n1,2.5,true\n");
    BoundedSource<Object> source =
        SerializableUtils.clone(Reads.source(FormatIO.readRows(Csv.format()).from(file)));
    Files.writeString(
        Path.of(file),
        "n,x,b,new\n1,2.5,true,\n007,1,true,\n+49,1,true,\n1,0.1234567890123456789,true,\n1,1,1,\n1,1,true,y\n");
    assertThat(
        Reads.all(source).stream()
            .map(e -> e instanceof Reject reject ? reject.column() : "row")
            .toList(),
        contains("row", "n", "n", "x", "b", "new"));
  }

  @Test
  public void withoutTypeInferenceEveryValueIsText() throws IOException {
    assertThat(
        Reads.values(
            FormatIO.readRows(Csv.format())
                .withoutTypeInference()
                .from(files.write("a,b,\n1.50,NA,\n"))),
        contains(row("1.50", "NA", null)));
  }
}
