package dev.beamext.io.formats;

import static dev.beamext.io.Reads.row;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertThrows;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.util.SerializableUtils;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

public class FixedWidthTest {
  private static final FixedWidth PAIR = FixedWidth.of("name:4,n:2");
  private static final Schema SCHEMA = SchemaText.parse("name:STRING,n:INT32");

  @Rule public final TestFiles files = new TestFiles();

  private FormatIO.Read<Row> read(FixedWidth format, String text) throws IOException {
    return FormatIO.readRows(format, SCHEMA).from(files.write(text));
  }

  @Test
  public void aReportWithAHeadingAndATotalIsTyped() throws IOException {
    String pattern =
        files.write(
            """
            ID      NAME          TOTAL
            000017| Zoë 👍         12.50
            000018| Bo
            2 orders
            """);
    Schema schema = SchemaText.parse("id:INT32,name:STRING,total:DOUBLE");
    FixedWidth report = FixedWidth.of("id:6,:2,name:10,total:9").withSkipLines(1).withSkipFooter(1);
    FormatIO.Read<Row> orders = FormatIO.readRows(report, schema).from(pattern);
    assertThat(Reads.values(orders), contains(row(17, "Zoë 👍", 12.5), row(18, "Bo", null)));
  }

  @Test
  public void numbersAndDatesThatTouchStayApart() throws IOException {
    FormatIO.Read<Row> read =
        FormatIO.readRows(
                FixedWidth.of("a:2,b:3,c:1,d:10,e:2"),
                SchemaText.parse("a:INT32,b:DOUBLE,c:INT64,d:DATE,e:INT32"))
            .from(files.write("121.572026-01-3109"));
    assertThat(Reads.values(read), contains(row(12, 1.5, 7L, LocalDate.of(2026, 1, 31), 9)));
  }

  @Test
  public void inferenceLeavesOutStretchesWithoutAName() throws IOException {
    assertEquals(
        SchemaText.parse("code:STRING,n:INT64"),
        FormatIO.inferSchema(FixedWidth.of(" code : 3, :1, n:3 "), files.write("007| 12\n")));
  }

  @Test
  public void marksAndBlanksThatEditorsAddAreNoData() throws IOException {
    assertThat(
        Reads.values(read(PAIR, "\uFEFFab   1  \t\r\n \t\r\ncd   2\r\n\u001A")),
        contains(row("ab", 1), row("cd", 2)));
  }

  @Test
  public void textPastTheLastColumnIsNotDropped() throws IOException {
    assertThat(
        Reads.failure(read(PAIR, "ab   1\né    123\n")),
        containsString("byte 7: the line has 8 characters, and the layout only 6."));
    assertThat(Reads.failure(read(PAIR, "ab   1cd   2")), containsString("withoutLineBreaks()"));
  }

  @Test
  public void invalidBytesInAnUnwantedColumnDoNotShiftTheNextOne() throws IOException {
    for (String name : List.of("©abc", "éabc", "abcé", "ÿabc")) {
      String file = files.write((name + "12\n").getBytes(ISO_8859_1));
      assertThat(
          Reads.failure(FormatIO.readRows(PAIR, SchemaText.parse("n:INT32")).from(file)),
          containsString("withCharset"));
    }
  }

  @Test
  public void recordsWithoutLineBreaksSplitInASingleByteCharset() throws Exception {
    FixedWidth records = FixedWidth.of("name:4,n:2").withoutLineBreaks().withCharset(US_ASCII);
    List<List<Object>> parts = new ArrayList<>();
    for (BoundedSource<Row> part :
        read(records.withSkipLines(1), "HEADERab   1cd   2\n")
            .toSource()
            .split(10, Reads.OPTIONS)) {
      parts.add(TextOracles.plain(Reads.all(part)));
    }
    assertEquals(List.of(List.of(row("ab", 1)), List.of(row("cd", 2))), parts);
  }

  @Test
  public void recordsWithoutLineBreaksMayBeAsLongAsTheLimitAndNoLonger() throws IOException {
    FixedWidth format = FixedWidth.of("name:299998,n:2").withoutLineBreaks();
    FormatIO.Read<Row> read = read(format, ("a" + " ".repeat(299_998) + "1").repeat(4));
    assertEquals(
        Collections.nCopies(4, row("a", 1)), Reads.values(read.withMaxRecordBytes(300_000)));
    assertThat(Reads.failure(read.withMaxRecordBytes(1000)), containsString("withMaxRecordBytes"));
  }

  @Test
  public void ebcdicRecordsAreRead() throws IOException {
    Charset ebcdic = Charset.forName("IBM037");
    String file = files.write("Zoë  1Bo  22".getBytes(ebcdic));
    assertThat(
        Reads.values(
            FormatIO.readRows(PAIR.withoutLineBreaks().withCharset(ebcdic), SCHEMA).from(file)),
        contains(row("Zoë", 1), row("Bo", 22)));
  }

  @Test
  public void aShortLastRecordOrALineBreakIsABadRecordWhereThereAreNoLines() throws IOException {
    assertThat(
        Reads.failure(read(PAIR.withoutLineBreaks(), "ab   1é  ")),
        containsString("byte 6: the file ends after 3 of this record's 6 characters"));
    assertThat(
        Reads.failure(read(PAIR.withoutLineBreaks(), "ab   1\ncd   2\n")),
        containsString("holds a line break"));
  }

  @Test
  public void invalidUtf8EndsAReadThatCountsCharactersToFindItsRecords() throws IOException {
    String file = files.write("ab   1café 2cd   3".getBytes(ISO_8859_1));
    FormatIO.Read<Row> read = FormatIO.readRows(PAIR.withoutLineBreaks(), SCHEMA).from(file);
    assertThat(
        assertThrows(IOException.class, () -> Reads.all(read)).getMessage(),
        allOf(containsString("byte 6"), containsString("withCharset")));
  }

  @Test
  public void badArgumentsAreRefusedAtTheCall() {
    for (String layout :
        List.of("", "a", "a:0", "a:-1", "a:x", "a:1,", "a:1,a:2", ":3", "a:999999999")) {
      assertThrows(layout, IllegalArgumentException.class, () -> FixedWidth.of(layout));
    }
    assertThrows(IllegalArgumentException.class, () -> PAIR.withSkipFooter(1).withoutLineBreaks());
    assertThrows(IllegalArgumentException.class, () -> PAIR.withoutLineBreaks().withSkipFooter(1));
  }

  @Test
  public void isAValue() {
    assertEquals(FixedWidth.of("name: 4, n:2"), SerializableUtils.clone(PAIR));
    assertNotEquals(FixedWidth.of("name:4,n:3"), PAIR);
  }
}
