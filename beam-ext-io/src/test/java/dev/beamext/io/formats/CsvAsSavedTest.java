package dev.beamext.io.formats;

import static dev.beamext.io.Reads.row;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import java.io.IOException;
import java.util.List;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

/** A file as people save it gives what the clean one does, or a message that names the cause. */
public class CsvAsSavedTest {
  private static final Schema SCHEMA = SchemaText.parse("order_id:INT64,item:STRING,price:DOUBLE");
  private static final String CLEAN = "order_id,item,price\n1,tea,2.5\n2,rye bread,4.25\n";
  private static final List<List<Object>> ROWS =
      List.of(row(1L, "tea", 2.5), row(2L, "rye bread", 4.25));

  @Rule public final TestFiles files = new TestFiles();

  /** With a schema and without, whole and cut. */
  private void assertReadsClean(String text) throws Exception {
    String file = files.write(text);
    for (FormatIO.Read<Row> read :
        List.of(FormatIO.readRows(Csv.format(), SCHEMA), FormatIO.readRows(Csv.format()))) {
      assertEquals(text, ROWS, Reads.values(read.from(file)));
      assertEquals(text, Reads.records(read.from(file)), Reads.cut(read.from(file).toSource(), 5));
    }
  }

  private FormatIO.Read<Row> inferred(String text) throws IOException {
    return FormatIO.readRows(Csv.format()).from(files.write(text));
  }

  @Test
  public void otherDelimiters() throws Exception {
    for (String delimiter : List.of(";", "\t", "|", ", ", "; ")) {
      assertReadsClean(CLEAN.replace(",", delimiter));
    }
    assertReadsClean(CLEAN.replace(',', ';').replace('.', ','));
    assertReadsClean(CLEAN.replace(",", ", ").replace(" tea", "\"tea\""));
    assertReadsClean("sep=^\r\n" + CLEAN.replace(',', '^'));
  }

  @Test
  public void titlesAndNotesAboveTheHeader() throws Exception {
    for (String above :
        List.of(
            "\n\n",
            ",,\n",
            "Orders\n",
            "Orders\n\n",
            "Orders,,\n,,\n",
            "Orders,,\n",
            "Orders; March | 2026\n",
            "Report,Orders\nExported,2026-03-01\n\n",
            ",Goods,\n")) {
      assertReadsClean(above + CLEAN);
    }
    assertReadsClean("Orders, March\n\n" + CLEAN.replace(',', ';').replace('.', ','));
  }

  @Test
  public void emptyRowsPaddingAndTrailingDelimiters() throws Exception {
    assertReadsClean(CLEAN.replace("\n", "\n,,\n  \n"));
    assertReadsClean(CLEAN.replace("\n", ",\n"));
    assertReadsClean(CLEAN.replace("5\n", "5,\n"));
    assertReadsClean(CLEAN.replace("price", "price,"));
    assertReadsClean(CLEAN + "\u001A");
    assertReadsClean(" Order ID ,ITEM,Price\u00A0\n 1 , \"tea\" ,  2.5\n2,rye bread,\" 4.25\"\n");
  }

  @Test
  public void twoPlausibleDelimitersAreRefusedUnlessTheSchemaSettlesIt() throws IOException {
    String text = "name;net, in euros\nx;1,5\ny;2,5\n";
    assertThat(
        Reads.failure(inferred("a;b,c\nx;y,z\n")),
        containsString("',' or by ';'. Name the delimiter with withDelimiter"));
    assertThat(
        Reads.values(
            FormatIO.readRows(Csv.format(), SchemaText.parse("name:STRING"))
                .from(files.write(text))),
        contains(row("x"), row("y")));
  }

  @Test
  public void aRecordIsNeverTakenForTheHeader() throws IOException {
    assertThat(
        Reads.failure(inferred("name\nSmith, Jo\nDoe, Al\n")), containsString("withSkipLines"));
    assertThat(Reads.failure(inferred("amount\n1,5\n2,5\n")), containsString("withDelimiter"));
    assertThat(Reads.failure(inferred("a,b\n1,2,3\n4,5,6\n")), containsString("3 cells where 2"));
    assertThat(Reads.failure(inferred("a,,\nx,y,z\nu,v,w\n")), containsString("withSkipLines"));
    assertThat(Reads.values(inferred(",a\n0,x\n1,y\n")), contains(row(0L, "x"), row(1L, "y")));
  }

  @Test
  public void aFirstRowThatLooksLikeARecordIsNotTakenForNames() throws IOException {
    assertThat(Reads.failure(inferred("1,tea\n2,rye\n")), containsString("withoutHeader()"));
    assertThat(Reads.values(inferred("2025,2026\n1,2\n")), contains(row(1L, 2L)));
  }

  @Test
  public void aSingleColumnMayHoldTheOtherDelimiters() throws IOException {
    assertThat(
        Reads.values(inferred("note\na;b\nc\nd\n")), contains(row("a;b"), row("c"), row("d")));
  }

  @Test
  public void recordsAboveAHeaderAreNeverTakenForATitle() throws IOException {
    assertThat(
        Reads.failure(
            FormatIO.readRows(Csv.format(), SCHEMA).from(files.write("9,jam,1.5\n" + CLEAN))),
        containsString("withSkipLines"));
  }

  @Test
  public void aMissingColumnListsTheNamesFoundUnlessItIsOptionalOrAliased() throws IOException {
    FormatIO.Read<Row> read =
        FormatIO.readRows(Csv.format(), SCHEMA).from(files.write(CLEAN.replace("item", "article")));
    assertThat(
        Reads.failure(read),
        containsString("no column \"item\". It has \"order_id\", \"article\", \"price\""));
    assertEquals(ROWS, Reads.values(read.withAlias("item", "Article")));
    assertThat(Reads.values(read.withOptionalColumns("item")).get(0), is(row(1L, null, 2.5)));
  }

  @Test
  public void anExactNameWinsAndTwoLooseOnesAreAnError() throws IOException {
    FormatIO.Read<Row> read = FormatIO.readRows(Csv.format(), SchemaText.parse("id:INT32"));
    assertThat(Reads.values(read.from(files.write("ID,id,Id\n1,2,3"))), contains(row(2)));
    assertThat(
        Reads.failure(read.from(files.write("ID,Id\n1,3"))),
        containsString("\"ID\", \"Id\" both match \"id\""));
  }

  @Test
  public void fileOffsetAndFolderKeysAreFilledIn() throws IOException {
    String file =
        files.write(
            "year=2026/city=S%C3%A3o+Paulo/day=__HIVE_DEFAULT_PARTITION__/item=x/a.csv",
            "item,file\ntea,-\nrye,-\n");
    Schema schema =
        SchemaText.parse("_file:STRING,_offset:INT64,year:INT32,city:STRING,day:DATE,item:STRING");
    assertThat(
        Reads.values(FormatIO.readRows(Csv.format(), schema).from(file)),
        contains(
            row(file, 10L, 2026, "São+Paulo", null, "tea"),
            row(file, 16L, 2026, "São+Paulo", null, "rye")));
  }
}
