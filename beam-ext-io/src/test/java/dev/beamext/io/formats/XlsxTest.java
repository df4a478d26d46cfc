package dev.beamext.io.formats;

import static dev.beamext.io.Reads.row;
import static dev.beamext.io.formats.Workbooks.cells;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.not;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.Reject;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import dev.beamext.io.spi.UnreadableFileException;
import dev.beamext.io.testing.FormatTester;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

public class XlsxTest {
  private static final Xlsx XLSX = Xlsx.format();
  private static final String HEADER = cells("id", "name", "price");
  private static final String FERN = cells(1, "Fern", 4.5);

  @Rule public final TestFiles files = new TestFiles();
  @Rule public final TestPipeline pipeline = TestPipeline.create();

  public record Order(long id, String name, double price) {}

  private FormatIO.Read<Row> read(Xlsx format, String schema, byte[] bytes) throws IOException {
    return FormatIO.readRows(format, SchemaText.parse(schema)).from(files.write(bytes));
  }

  private List<List<Object>> values(Xlsx format, String schema, Workbooks book) throws IOException {
    return Reads.values(read(format, schema, book.bytes()));
  }

  private String failure(Xlsx format, byte[] bytes) throws IOException {
    return Reads.failure(read(format, "id:INT64", bytes));
  }

  private FormatIO.Read<Row> infer(Workbooks book) throws IOException {
    return FormatIO.readRows(XLSX).from(files.write(book.bytes()));
  }

  /** What one stored number reads as, under a format, in a text column. */
  private Object shown(Object format, String stored, boolean from1904) throws IOException {
    Workbooks book = Workbooks.of(cells("<c s='1'><v>" + stored + "</v></c>")).styles(format);
    return values(XLSX.withoutHeader(), "a:STRING", from1904 ? book.from1904() : book)
        .get(0)
        .get(0);
  }

  @Test
  public void readsRowsAndObjectsInAPipeline() throws IOException {
    files.write("orders/a.xlsx", new Workbooks().sheet("name='Orders'", HEADER, FERN).bytes());
    files.write("orders/~$a.xlsx", "Excel's lock file");
    String path = files.path("orders/*.xlsx");
    Schema schema = SchemaText.parse("id:INT64,name:STRING,price:DOUBLE");
    PCollection<Row> rows =
        pipeline.apply("Rows", FormatIO.readRows(Xlsx.format().withSheet("Orders")).from(path));
    PCollection<Order> orders =
        pipeline.apply("Orders", FormatIO.readAs(Xlsx.format(), Order.class).from(path));
    PAssert.that(rows)
        .containsInAnyOrder(Row.withSchema(schema).addValues(1L, "Fern", 4.5).build());
    PAssert.that(orders).containsInAnyOrder(new Order(1, "Fern", 4.5));
    pipeline.run();
  }

  @Test
  public void aSheetIsChosenByNameOrIndexAndByDefaultIsTheFirstVisible() throws IOException {
    Workbooks book =
        new Workbooks()
            .sheet("name='Old' state='hidden'", cells("id"), cells(0))
            .sheet("name='One'", cells("id"), cells(1))
            .sheet("name='Two'", cells("id"), cells(2));
    assertThat(values(XLSX, "id:INT32", book), contains(row(1)));
    assertThat(values(XLSX.withSheet("two"), "id:INT32", book), contains(row(2)));
    assertThat(values(XLSX.withSheet("two").withSheet(0), "id:INT32", book), contains(row(0)));
    for (Xlsx missing : List.of(XLSX.withSheet("Three"), XLSX.withSheet(3))) {
      assertThat(failure(missing, book.bytes()), containsString("\"Old\", \"One\", \"Two\""));
    }
  }

  @Test
  public void nothingToReadGivesNoRecordsUnlessAnotherSheetHasThem() throws IOException {
    assertThat(Reads.values(read(XLSX, "id:INT32", new byte[0])), empty());
    assertThat(values(XLSX, "id:INT32", Workbooks.of(HEADER)), empty());
    assertThat(values(XLSX, "id:INT32", Workbooks.of().sheet("name='Two'")), empty());
    assertThat(
        failure(XLSX, Workbooks.of().sheet("name='Two'", HEADER, FERN).bytes()),
        containsString("withSheet"));
  }

  @Test
  public void sparseRowsKeepTheirColumnsAndNumbers() throws IOException {
    Workbooks book =
        Workbooks.of(
            HEADER,
            "<row r='4'><c r='C4'><v>2</v></c></row><row r='5'><c r='A5' s='1'/></row>",
            "<row r='9'><c r='B9'><v>3</v></c><c><v>4</v></c><c r='AB9'><v>5</v></c></row>");
    assertThat(
        values(XLSX, "_offset:INT64,name:STRING,price:INT32,column_28:INT32", book),
        contains(row(4L, null, 2, null), row(9L, "3", 4, 5)));
  }

  @Test
  public void stringsAreJoinedAndUnescaped() throws IOException {
    Workbooks book =
        Workbooks.of(
                cells(
                    "<c t='s'><v>1</v></c>",
                    "<c t='s'><v>0</v></c>",
                    " a_x000D_&amp;_x005F_x000D__x0024_ "))
            .strings(
                "<si><t/></si><si><r><rPr><b/></rPr><t>漢</t></r><r><t>字</t></r><rPh><t>k</t></rPh></si>");
    assertThat(
        values(XLSX.withoutHeader(), "a:STRING,b:STRING,c:STRING", book),
        contains(row("漢字", null, " a\r&_x000D_$ ")));
  }

  @Test
  public void numbersReadAsTheyWereTyped() throws IOException {
    String[][] cases = {
      {"12345", "12345"},
      {"12300.0", "12300"},
      {"0.50", "0.5"},
      {"1.1000000000000001", "1.1"},
      {"1.2345678901E10", "12345678901"},
      {"7.0000000000000007E-2", "0.07"},
      {"12345678901234567890", "12345678901234567890"}
    };
    for (String[] pair : cases) {
      assertEquals(pair[1], shown(0, pair[0], false));
    }
    assertThat(
        values(
            XLSX.withoutHeader(),
            "a:DECIMAL",
            Workbooks.of(cells("<c><v>19.989999999999998</v></c>"))),
        contains(row(new BigDecimal("19.99"))));
  }

  @Test
  public void datesFollowTheStyleAndTheDateSystem() throws IOException {
    assertEquals("2020-01-31", shown(14, "43861", false));
    assertEquals("2020-01-31", shown(14, "42399", true));
    assertEquals("1904-01-01", shown(14, "0", true));
    assertEquals("2020-01-31T10:00:00", shown("dd/mm/yyyy hh:mm", "43861.416666666664", false));
    assertEquals("2020-01-31", shown("[$-409]mmmm;@", "43860.9999999999", false));
    assertEquals("10:00:00", shown("h:mm AM/PM", "0.41666666666666669", true));
    assertEquals("00:00:01.5", shown("mm:ss.0", "1.7361111111111111E-5", false));
    assertEquals("36:00:00", shown("[h]:mm", "1.5", false));
    assertEquals("1900-02-28", shown(14, "59", false));
    assertEquals("1900-02-29", shown(14, "60", false));
    assertEquals("1900-03-01", shown(14, "61", false));
    assertEquals("-1", shown(14, "-1", false));
    for (Object number :
        List.of(4, 49, "General", "0.0\" days\"", "[Red]#,##0\\ \\m", "0.00E+00")) {
      assertEquals(number.toString(), "43861", shown(number, "43861", false));
    }
  }

  @Test
  public void asianDateFormatsAndNegativeLengthsOfTimeAreKnown() throws IOException {
    for (Object date : List.of(31, 57, "[$-411]ggge\"年\"", "[$-404]e", "aaa", "bbbb")) {
      assertEquals(date.toString(), "2020-01-31", shown(date, "43861", false));
    }
    assertEquals("43861", shown("G/標準", "43861", false));
    assertEquals("-1:30:00", shown("[h]:mm", "-0.0625", true));
  }

  @Test
  public void isoCellsReadAsTheirCountsOfDaysDo() throws IOException {
    String[][] cases = {
      {"yyyy-mm-dd", "2020-01-31", "2020-01-31"},
      {"yyyy-mm-dd", "1899-12-31", "1899-12-31"},
      {"yyyy-mm-dd h:mm", "2020-01-31T08:29:59.99999979045242400", "2020-01-31T08:30:00"},
      {"h:mm", "08:30:00.00000000000159", "08:30:00"},
      {"h:mm", "T08:30:00Z", "08:30:00"},
      {"h:mm", "1899-12-31T08:30:00", "08:30:00"},
      {"[h]:mm", "PT36H0M0.000S", "36:00:00"},
      {"yyyy-mm-dd", "1900-02-29", "1900-02-29"}
    };
    for (String[] one : cases) {
      Workbooks book = Workbooks.of(cells("<c t='d' s='1'><v>" + one[1] + "</v></c>"));
      assertThat(
          values(XLSX.withoutHeader(), "a:STRING", book.styles(one[0])), contains(row(one[2])));
    }
  }

  @Test
  public void aPaddedValueIsReadAndAnOddBooleanIsNotFalse() throws IOException {
    String row = cells("<c t='b'><v> 1 </v></c>", "<c t='b'><v>x</v></c>", "<c><v> 2.50 </v></c>");
    assertThat(
        values(XLSX.withoutHeader(), "a:STRING,b:STRING,c:STRING", Workbooks.of(row)),
        contains(row("true", "x", "2.5")));
  }

  @Test
  public void aStyleWithAnAlternativeCountsOnce() throws IOException {
    Workbooks book =
        Workbooks.of(cells("<c s='1'><v>43861</v></c>"))
            .link(
                "styles",
                "<styleSheet xmlns:mc='mc'><cellXfs><mc:AlternateContent>"
                    + "<mc:Choice Requires='x'><xf/></mc:Choice><mc:Fallback><xf/></mc:Fallback>"
                    + "</mc:AlternateContent><xf numFmtId='14'/></cellXfs></styleSheet>");
    assertThat(values(XLSX.withoutHeader(), "a:STRING", book), contains(row("2020-01-31")));
  }

  @Test
  public void aStrictWorkbookIsReadThroughRelativeAndEscapedTargets() throws IOException {
    String types = "http://purl.oclc.org/ooxml/officeDocument/relationships";
    String main = "xmlns='http://purl.oclc.org/ooxml/spreadsheetml/main'";
    String links = "<Relationships><Relationship Id='a' Type='%s/%s' Target='%s'/></Relationships>";
    byte[] bytes =
        Workbooks.zip(
            Map.of(
                "_rels/.rels",
                links.formatted(types, "officeDocument", "/b/book.xml"),
                "b/book.xml",
                "<workbook %s xmlns:r='%s'><sheets><sheet name='S' r:id='a'/></sheets></workbook>"
                    .formatted(main, types),
                "b/_rels/book.xml.rels",
                links.formatted(types, "worksheet", "../s/./é+1.xml"),
                "s/%C3%A9+1.xml",
                "<worksheet %s><sheetData>%s</sheetData></worksheet>"
                    .formatted(main, HEADER + FERN)));
    assertThat(Reads.values(read(XLSX, "id:INT32", bytes)), contains(row(1)));
  }

  @Test
  public void aFormulaIsItsSavedValueAndARejectWithoutOne() throws IOException {
    Workbooks book =
        Workbooks.of(
            cells("id", "a"),
            cells(1, "<c><f>1+1</f><v>2</v></c>"),
            cells(2, "<c t='str'><f>B9</f><v></v></c>"),
            cells(3, "<c t='e'><f>1/0</f><v>#DIV/0!</v></c>"),
            cells(4, "<c><f>1+1</f><v/></c>"));
    List<Object> all = Reads.all(read(XLSX, "a:STRING", book.bytes()));
    assertThat(
        all.subList(0, 3).stream().map(one -> ((Row) one).getString(0)).toList(),
        contains("2", null, "#DIV/0!"));
    assertThat(((Reject) all.get(3)).reason(), containsString("B5 has a formula with no saved"));
    assertThat(values(XLSX, "id:INT32", book), contains(row(1), row(2), row(3), row(4)));
  }

  @Test
  public void aRejectHasItsRowAndCells() throws IOException {
    byte[] bytes = Workbooks.of(HEADER, "<row/>", cells("x", null, "5\" pot"), FERN).bytes();
    List<Object> all = Reads.all(read(XLSX, "id:INT64", bytes));
    Reject reject = (Reject) all.get(0);
    assertEquals(
        row(3L, "id", "{\"A3\":\"x\",\"C3\":\"5\\\" pot\"}", 2),
        row(reject.offset(), reject.column(), new String(reject.raw(), UTF_8), all.size()));
    assertThat(failure(XLSX, bytes), containsString("sheet \"Data\", row 3, column \"id\""));
  }

  @Test
  public void aTitleAndAFooterAreNoRecords() throws IOException {
    Workbooks titled = Workbooks.of(cells("Orders, March"), "<row/>", HEADER, FERN);
    assertThat(Reads.values(infer(titled)), contains(row(1L, "Fern", 4.5)));
    assertThat(values(XLSX, "name:STRING", titled), contains(row("Fern")));
    String[] rows = new String[203];
    Arrays.setAll(
        rows, i -> i < 2 ? HEADER : i < 201 ? cells(i) : i == 201 ? cells("Sum") : "<row/>");
    assertThat(
        failure(XLSX, Workbooks.of(cells("a", "b", "c"), HEADER, FERN).bytes()),
        containsString("withSkipLines"));
    assertEquals(
        IntStream.range(2, 201).mapToObj(Reads::row).toList(),
        values(XLSX.withSkipLines(1).withSkipFooter(1), "id:INT32", Workbooks.of(rows)));
  }

  @Test
  public void givenNamesStandForAHeader() throws IOException {
    assertThat(
        values(XLSX.withColumnNames("id", "name"), "name:STRING", Workbooks.of(FERN)),
        contains(row("Fern")));
  }

  @Test
  public void inferenceTakesTheWorkbooksTypesAndLeavesTextAsText() throws IOException {
    FormatIO.Read<Row> read =
        infer(
            Workbooks.of(
                    cells(null, "code", "n", "x", "ok", "on"),
                    cells(null, "007", 1, 1, "<c t='b'><v>1</v></c>", "<c s='1'><v>43861</v></c>"),
                    cells(
                        null,
                        "8",
                        2,
                        "<c><v>1.1000000000000001</v></c>",
                        null,
                        "<c t='d'><v>2020-02-01T00:00:00Z</v></c>"))
                .styles(14));
    assertEquals(
        SchemaText.parse("code:STRING,n:INT64,x:DOUBLE,ok:BOOLEAN,on:DATE"), read.getSchema());
    assertThat(
        Reads.values(read),
        contains(
            row("007", 1L, 1.0, true, LocalDate.of(2020, 1, 31)),
            row("8", 2L, 1.1, null, LocalDate.of(2020, 2, 1))));
  }

  @Test
  public void aLateValueBesideTheTableIsInferredAsAColumn() throws IOException {
    Workbooks book = Workbooks.of(cells("id"), cells(1).repeat(100), cells(2, null, "note"));
    assertEquals(row(2L, "note"), Reads.values(infer(book)).get(100));
  }

  @Test
  public void textNumbersFollowTheFilesDecimalMarkAndStoredOnesDoNot() throws IOException {
    assertThat(
        values(
            XLSX, "x:DOUBLE", Workbooks.of(cells("x"), cells(1.234), cells("1,234"), cells("2,5"))),
        contains(row(1.234), row(1.234), row(2.5)));
  }

  @Test
  public void aCompressedWorkbookIsReadThoughItCannotSeek() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write(Workbooks.of(HEADER, FERN).bytes());
    }
    String file = files.write("a.xlsx.gz", bytes.toByteArray());
    assertThat(
        Reads.values(FormatIO.readRows(XLSX).from(file).withBufferSize(16)),
        contains(row(1L, "Fern", 4.5)));
  }

  @Test
  public void passesTheFormatTester() throws IOException {
    Schema schema = SchemaText.parse("name:STRING");
    FormatTester.of(XLSX, schema)
        .withoutPartialRecords()
        .assertReads(
            Workbooks.of(HEADER, FERN).bytes(),
            List.of(Row.withSchema(schema).addValue("Fern").build()));
  }

  @Test
  public void otherKindsOfFileAreNamed() throws IOException {
    byte[] compound =
        Arrays.copyOf(new byte[] {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0}, 300_000);
    assertThat(failure(XLSX, compound), containsString("old binary .xls"));
    ByteBuffer.wrap(compound, 200_000, 32).put("EncryptedPackage".getBytes(UTF_16LE));
    assertThat(failure(XLSX, compound), containsString("encrypted"));
    assertThat(failure(XLSX, "id\n1\n".getBytes(UTF_8)), containsString("may be CSV"));
    assertThat(failure(XLSX, Workbooks.zip(Map.of("content.xml", "<a/>"))), containsString(".ods"));
  }

  @Test
  public void aWorkbookThatInflatesTooFarIsRefused() throws IOException {
    byte[] bytes =
        Workbooks.of(HEADER, ("<row/>" + " ".repeat(1018)).repeat(17 << 10), FERN).bytes();
    assertThat(failure(XLSX, bytes), containsString("withMaxInflation"));
    assertThat(
        Reads.values(read(XLSX.withMaxInflation(1000), "id:INT32", bytes)), contains(row(1)));
    int sizeInIndex = new String(bytes, ISO_8859_1).indexOf("PK\1\2") + 24;
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(sizeInIndex, 50_000);
    assertThat(failure(XLSX, bytes), containsString("does not match its size"));
  }

  @Test
  public void aRowOverTheRecordLimitIsRefused() throws IOException {
    byte[] bytes = Workbooks.of(HEADER, cells(1, "x".repeat(200_000))).bytes();
    assertThat(
        Reads.failure(read(XLSX, "id:INT32", bytes).withMaxRecordBytes(100_000)),
        containsString("withMaxRecordBytes"));
  }

  @Test
  public void brokenSheetsFailByName() throws IOException {
    for (String cell :
        List.of(
            "<c t='s'><v>9</v></c>",
            "<c t='s'><v>-1</v></c>",
            "<c r='ZZZZ2'/>",
            "<c r='B2'/><c r='A2'/>",
            "<c>",
            "&e;")) {
      assertThat(
          failure(XLSX, Workbooks.of(HEADER, cells(cell)).bytes()),
          allOf(containsString("part xl/worksheet0.xml"), not(containsString("Exception"))));
    }
  }

  @Test
  public void aDamagedOrShortFileGivesItsRowsOrFails() throws IOException {
    byte[] good =
        Workbooks.of(HEADER, FERN, cells(2, "<c t='s'><v>0</v></c>", "<c s='1'><v>61</v></c>"))
            .strings("<si><t>Ivy</t></si>")
            .styles(14)
            .bytes();
    int failures = 0;
    for (int i = 0; i < good.length; i += 3) {
      byte[] damaged = good.clone();
      damaged[i] ^= (byte) (1 << i % 8);
      try {
        assertThat(
            "byte " + i,
            Reads.values(read(XLSX, "name:STRING,price:STRING", damaged)),
            contains(row("Fern", "4.5"), row("Ivy", "1900-03-01")));
      } catch (UnreadableFileException e) {
        failures++;
      }
    }
    assertThat(failures, greaterThan(good.length / 9));
    for (int length = 2; length < good.length; length += 97) {
      assertThat(failure(XLSX, Arrays.copyOf(good, length)), containsString("cut short"));
    }
  }
}
