package dev.beamext.io.formats;

import static dev.beamext.io.Reads.row;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.Reject;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

/** The dialect's options, and what counts as a bad record. */
public class CsvTest {
  private static final Schema NOTES = SchemaText.parse("id:INT64,note:STRING");

  @Rule public final TestFiles files = new TestFiles();

  private FormatIO.Read<Row> of(Csv csv, String text) throws IOException {
    return FormatIO.readRows(csv, NOTES).from(files.write(text));
  }

  private List<List<Object>> read(Csv csv, String text) throws IOException {
    return Reads.values(of(csv, text));
  }

  private List<List<Object>> read(String text) throws IOException {
    return read(Csv.format(), text);
  }

  private String failure(String text) throws IOException {
    return Reads.failure(of(Csv.format(), text));
  }

  @Test
  public void quotedLineBreaksAndDoubledQuotesStayInTheirCell() throws IOException {
    assertThat(read("id,note\n1,\"a\r\n\"\"b\"\"\"\n"), contains(row(1L, "a\r\n\"b\"")));
  }

  @Test
  public void anEmptyCellIsNullAndAQuotedOneIsEmpty() throws IOException {
    assertThat(
        read("id,note\n1,\n2,\"\"\n\"\",x"), contains(row(1L, null), row(2L, ""), row(null, "x")));
  }

  @Test
  public void aStrayQuoteIsText() throws IOException {
    assertThat(read("id,note\n1,5\" disk\n2,x\n"), contains(row(1L, "5\" disk"), row(2L, "x")));
  }

  @Test
  public void aLostQuoteNeverPassesAsARow() throws IOException {
    List<Object> read = Reads.all(of(Csv.format(), "id,note\n1,\"lost\n2,\"b\"\n3,c\n"));
    assertThat(read, hasSize(2));
    assertThat(new String(((Reject) read.get(0)).raw(), UTF_8), is("1,\"lost\n2,\"b\""));
    assertThat(
        read.get(0).toString(),
        containsString("byte 8, column \"note\": text follows the closing quote"));
  }

  @Test
  public void aQuoteOpenAtTheEndIsFatalEvenWithAHandler() throws IOException {
    FormatIO.Read<Row> read = of(Csv.format(), "id,note\n1,a\n2,\"b\n3,c\n");
    assertThat(
        assertThrows(UnreadableFileException.class, () -> Reads.all(read)).getMessage(),
        containsString("byte 12: a quote"));
  }

  @Test
  public void aWrongNumberOfCellsIsAnError() throws IOException {
    assertThat(
        failure("id,note\n1,a\n2\n"),
        containsString("byte 12, column \"note\": the row has 1 cell where 2"));
    assertThat(
        failure("id,note\n1,a\n2,b\n3,c,d\n"), containsString("byte 16: the row has 3 cells"));
    assertThat(
        failure("id,note\n1,a\n2,b\n3,c,\n"), containsString("byte 16: the row has 3 cells"));
  }

  @Test
  public void aBadValueNamesFileByteColumnAndValue() throws IOException {
    assertThat(
        failure("id,note\n1,é\n2x,b\n"),
        is(files.path("file0") + ", byte 13, column \"id\": \"2x\" is not an INT64."));
  }

  @Test
  public void aDelimiterOfSeveralBytesIsFoundFromLeftToRight() throws IOException {
    assertThat(
        read(Csv.format().withDelimiter("aab"), "noteaabid\nxaaab1\n"), contains(row(1L, "xa")));
    assertThat(
        read(Csv.format().withDelimiter("||"), "id||note\n1|||a|b\n"), contains(row(1L, "|a|b")));
    assertThat(read(Csv.format().withDelimiter('§'), "id§note\n1§¢\n"), contains(row(1L, "¢")));
  }

  @Test
  public void aDelimiterThatNumbersHoldEndsThem() throws IOException {
    Csv dots = Csv.format().withDelimiter('.');
    assertThat(
        Reads.values(
            FormatIO.readRows(dots, SchemaText.parse("a:DOUBLE,b:DOUBLE"))
                .from(files.write("a.b\n1.5"))),
        contains(row(1.0, 5.0)));
  }

  @Test
  public void anEscapeIsRemovedOnlyBeforeAMark() throws IOException {
    assertThat(
        read(
            Csv.format().withEscape('\\'),
            "id,note\n1,a\\,b\\\\\n2,\"\\\"q\\\"\"\n3,C:\\temp\n4,a\\\nb"),
        contains(row(1L, "a,b\\"), row(2L, "\"q\""), row(3L, "C:\\temp"), row(4L, "a\nb")));
  }

  @Test
  public void theQuoteMayBeAnotherOrNone() throws IOException {
    assertThat(
        read(Csv.format().withQuote('\''), "id,note\n1,'a,''b'\n"), contains(row(1L, "a,'b")));
    assertThat(read(Csv.format().withoutQuote(), "id,note\n1,\"a\n"), contains(row(1L, "\"a")));
  }

  @Test
  public void commentsAreSkippedOutsideQuotes() throws IOException {
    assertThat(
        read(Csv.format().withComment('#'), "# \"x\nid,note\n#1,\"\n2,\"a\n#b\"\n"),
        contains(row(2L, "a\n#b")));
  }

  @Test
  public void nullTextIsNullOnlyWhenUnquoted() throws IOException {
    assertThat(
        read(Csv.format().withNullText("-999"), "id,note\n-999,-999\n1,\"-999\""),
        contains(row(null, null), row(1L, "-999")));
  }

  @Test
  public void linesAboveAndBelowAreSkippedAtEveryCut() throws Exception {
    Csv csv = Csv.format().withSkipLines(2).withSkipFooter(2);
    BoundedSource<Row> source =
        of(csv, "a \"title\n\nid,note\n1,a\n2,b\nTotal,3\nend\n,\n\n").toSource();
    for (int size = 1; size < 50; size++) {
      assertThat(
          Reads.cut(source, size).stream().map(row -> ((Row) row).getValues()).toList(),
          contains(row(1L, "a"), row(2L, "b")));
    }
  }

  @Test
  public void withoutAHeaderCellsGoByPositionOrByGivenNames() throws IOException {
    assertThat(
        read(Csv.format().withoutHeader(), "1,a\n2,b"), contains(row(1L, "a"), row(2L, "b")));
    assertThat(
        read(Csv.format().withColumnNames("note", "x", "id"), "a,-,1\n"), contains(row(1L, "a")));
    assertThat(
        Reads.values(
            FormatIO.readRows(Csv.format().withoutHeader(), SchemaText.parse("column_2:STRING"))
                .from(files.write("1,a,x\n"))),
        contains(row("a")));
  }

  @Test
  public void charsetsAndByteOrderMarksAreHonoured() throws Exception {
    String text = "\"id\",note\n1,表ソ\n";
    for (String name : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
      assertThat(
          Reads.values(
              FormatIO.readRows(Csv.format(), NOTES)
                  .from(files.write(("\uFEFF" + text).getBytes(name)))),
          contains(row(1L, "表ソ")));
    }
    Charset japanese = Charset.forName("Shift_JIS");
    FormatIO.Read<Row> read =
        FormatIO.readRows(Csv.format().withCharset(japanese).withEscape('\\'), NOTES)
            .from(files.write(text.getBytes(japanese)));
    assertThat(
        Reads.cut(read.toSource(), 3), contains(Row.withSchema(NOTES).addValues(1L, "表ソ").build()));
  }

  @Test
  public void bytesOfAnotherCharsetAreAnErrorThatNamesTheOption() throws IOException {
    for (byte[] bytes :
        List.of(
            "id,note\n1,é".getBytes(ISO_8859_1),
            "id,noté\n".getBytes(ISO_8859_1),
            "id,note\n1,a\n".getBytes(UTF_16LE))) {
      assertThat(
          Reads.failure(FormatIO.readRows(Csv.format(), NOTES).from(files.write(bytes))),
          containsString("withCharset"));
    }
    assertThat(read("id,note\n1,\uFFFD"), contains(row(1L, "\uFFFD")));
  }

  @Test
  public void anEmptyFileOrAHeaderAloneHasNoRecords() throws IOException {
    for (String text :
        List.of("", "\n\n", "\uFEFF", "id,note", "id,note\r\n", ",\n".repeat(100_000))) {
      assertThat(read(text), is(empty()));
    }
  }

  @Test
  public void filesInOnePatternMayOrderTheirColumnsDifferently() throws IOException {
    files.write("in/a", "id,note\n1,a\n");
    files.write("in/b", "note;other;id\nb;-;2\n");
    assertThat(
        Reads.values(FormatIO.readRows(Csv.format(), NOTES).from(files.path("in/*"))),
        contains(row(1L, "a"), row(2L, "b")));
  }

  @Test
  public void blankAndRepeatedNamesAreMadeUnique() throws IOException {
    assertThat(
        FormatIO.inferSchema(Csv.format(), files.write("name, name ,,name_2\n1,2,3,4\n"))
            .getFieldNames(),
        contains("name", "name_3", "column_3", "name_2"));
  }

  @Test
  public void aRecordMayBeManyBuffersLong() throws IOException {
    String text = "x\"\n".repeat(400_000);
    assertEquals(
        List.of(row(1L, text)), read("id,note\n1,\"" + text.replace("\"", "\"\"") + "\"\n"));
  }

  @Test
  public void tooManyColumnsAreRefused() throws IOException {
    assertThat(
        failure("id,note" + ",x".repeat(Columns.MAX_COLUMNS) + "\n"),
        containsString("more columns than the limit"));
  }
}
