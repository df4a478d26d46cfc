package dev.beamext.io.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;

import dev.beamext.io.config.SchemaText;
import dev.beamext.io.formats.Csv;
import dev.beamext.io.formats.FixedWidth;
import dev.beamext.io.formats.Lines;
import dev.beamext.io.formats.Logs;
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
}
