package dev.beamext.io.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;

import dev.beamext.io.SchemaText;
import dev.beamext.io.testing.FormatTester;
import java.io.IOException;
import java.util.List;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;
import org.junit.Test;

/** Every format of the library passes the tester. */
public class OwnFormatsTest {
  private static final Schema SCHEMA = SchemaText.parse("id:INT32,text:STRING");

  private static Row row(Integer id, String text) {
    return Row.withSchema(SCHEMA).addValues(id, text).build();
  }

  @Test
  public void lines() {
    FormatTester.of(Lines.format(), StringUtf8Coder.of())
        .assertReads("\uFEFFa\r\n\né👍\rlast", List.of("a", "", "é👍", "last"));
    FormatTester.of(Lines.format().withDelimiter("aa"), StringUtf8Coder.of())
        .assertReads("1aaa2aaaa3", List.of("1", "a2", "", "3"));
  }

  @Test
  public void csv() {
    FormatTester.of(Csv.format(), SCHEMA)
        .assertReads(
            "\uFEFFid,text\r\n1,\"a\r\n2,\"\"b\"\"\"\r\n\r\n3,é👍\r\n,5\" disk\r\n6,",
            List.of(row(1, "a\r\n2,\"b\""), row(3, "é👍"), row(null, "5\" disk"), row(6, null)));
  }

  @Test
  public void logs() {
    Logs logs = Logs.startingWith("\\[(?<id>\\d+)] ");
    String sample = "boot\r\n[1] é\r\n\tat [2] \r\n\r\n[x]\r\n\r\n[34] 👍";
    List<Row> rows =
        List.of(row(null, "boot"), row(1, "[1] é\n\tat [2] \n\n[x]"), row(34, "[34] 👍"));
    FormatTester.of(logs, SCHEMA).assertReads(sample, rows);
    FormatTester.of(logs, SCHEMA).assertReads(sample.getBytes(UTF_16), rows);
  }

  @Test
  public void fixedWidth() {
    FixedWidth format = FixedWidth.of("text:4,id:2");
    List<Row> rows = List.of(row(1, "é ß"), row(23, "abcd"), row(null, "x"));
    FormatTester.of(format.withSkipLines(1).withSkipFooter(1), SCHEMA)
        .assertReads("TEXTID\r\né ß  1\r\n\r\nabcd23\r\nx\r\n3 rows\r\n", rows);
    String records = "é ß  1abcd23x     ";
    FormatTester.of(format.withoutLineBreaks(), SCHEMA)
        .withoutPartialRecords()
        .assertReads(records, rows);
    FormatTester.of(format.withoutLineBreaks().withCharset(ISO_8859_1), SCHEMA)
        .withoutPartialRecords()
        .assertReads(records.getBytes(ISO_8859_1), rows);
  }

  @Test
  public void json() {
    String first = "{\"id\":1,\"text\":\"\\\"},{é\"}";
    String second = "{\"x\":[{\"id\":9}],\"id\":2}";
    List<Row> rows = List.of(row(1, "\"},{é"), row(2, null));
    FormatTester.of(Json.lines(), SCHEMA)
        .withoutPartialRecords()
        .assertReads(first + "\r\n\n" + second + "\n", rows);
    String array = "[" + first + ",\n " + second + "]";
    FormatTester.of(Json.array(), SCHEMA).withoutPartialRecords().assertReads(array, rows);
    FormatTester.of(Json.array().withPointer("/a").asText(), StringUtf8Coder.of())
        .withoutPartialRecords()
        .assertReads("{\"a\":" + array + "}", List.of(first, second));
  }

  @Test
  public void xml() {
    String first = "<r id='1'><text>é<![CDATA[<r>]]></text></r>";
    String second = "<p:r><id>2</id><r/></p:r>";
    String sample = "<f xmlns:p='u'>\r\n" + first + "<!-- <r> -->" + second + "</f>";
    FormatTester.of(Xml.records("r"), SCHEMA)
        .withoutPartialRecords()
        .assertReads(sample, List.of(row(1, "é<r>"), row(2, null)));
    FormatTester.of(Xml.records("r").asText(), StringUtf8Coder.of())
        .withoutPartialRecords()
        .assertReads(sample, List.of(first, second));
  }

  @Test
  public void xlsx() throws IOException {
    Workbooks book =
        Workbooks.of(Workbooks.cells("id", "text"), Workbooks.cells(1, "é"), Workbooks.cells(2));
    FormatTester.of(Xlsx.format(), SCHEMA)
        .withoutPartialRecords()
        .assertReads(book.bytes(), List.of(row(1, "é"), row(2, null)));
  }
}
