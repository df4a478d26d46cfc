package dev.beamext.io.formats;

import static dev.beamext.io.Reads.failure;
import static dev.beamext.io.Reads.row;
import static dev.beamext.io.Reads.values;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.hasSize;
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
import java.util.List;
import java.util.Map;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

/** Where a file's records are, and what is said when it is broken. Samples have ' for ". */
public class JsonLayoutTest {
  private static final Schema SCHEMA = SchemaText.parse("a:INT32");
  private static final List<Json> BOTH = List.of(Json.lines(), Json.array());

  @Rule public final TestFiles files = new TestFiles();

  private FormatIO.Read<Row> rows(Json json, String text) throws IOException {
    return FormatIO.readRows(json, SCHEMA).from(files.write(text.replace('\'', '"')));
  }

  private FormatIO.Read<String> texts(Json json, String text) throws IOException {
    String file = files.write(text.replace('\'', '"'));
    return FormatIO.read(json.asText(), StringUtf8Coder.of()).from(file);
  }

  @Test
  public void eitherFormatReadsEveryUsualLayout() throws Exception {
    for (String text :
        List.of(
            "{'a':1}\n{'a':2}\n",
            "\uFEFF\r\n {'a':1} \r\n\t\r\n\uFEFF{'a':2}",
            "[{'a':1},{'a':2}]\n",
            "\uFEFF [\r\n  {\r\n    'a': 1\r\n  },\r\n  {'a': 2}\r\n]\r\n",
            "[{'a':1},\n{'a':2}]",
            "{\n  'a': 1\n}\n{\n  'a': 2\n}\n")) {
      for (Json json : BOTH) {
        assertThat(text, values(rows(json, text)), contains(row(1), row(2)));
        assertThat(text, values(rows(json, text).withBufferSize(1)), contains(row(1), row(2)));
      }
    }
  }

  @Test
  public void aLongArrayIsFoundInPlaceOfLines() throws Exception {
    for (String comma : List.of(",", ",\n")) {
      String text = "[" + ("{'a':1}" + comma).repeat(30_000) + "{}]";
      BoundedSource<?> source = Reads.source(rows(Json.lines(), text).withMaxRecordBytes(100));
      assertThat(Reads.cut(source, 50_000), hasSize(30_001));
    }
  }

  @Test
  public void emptyFilesAndArraysHaveNoRecords() throws Exception {
    for (String text : List.of("", " \n", "[]", "[\n]\n")) {
      assertThat(Reads.cut(Reads.source(rows(Json.array(), text)), 1), empty());
    }
    assertThat(values(rows(Json.lines(), "\n\n")), empty());
  }

  @Test
  public void linesOfArraysAreNeverTakenApart() throws Exception {
    String text = "[{'a':1}]\n[2]\n";
    assertThat(Reads.records(texts(Json.lines(), text)), contains("[{\"a\":1}]", "[2]"));
    assertThat(failure(texts(Json.array(), text)), containsString("Json.lines()"));
    assertThat(failure(texts(Json.lines(), "[{'a':1}]\n")), containsString("Json.array()"));
  }

  @Test
  public void aBrokenLineIsARejectAndCostsNoOther() throws Exception {
    List<Object> all = Reads.all(rows(Json.lines(), "{'a':\n{'a':1}\n{'a':NaN}\r\n{}{}\n{'a':'x"));
    assertEquals(1, (int) ((Row) all.remove(1)).getInt32("a"));
    assertThat(
        all.stream().map(Reject.class::cast).map(bad -> bad.offset() + " " + bad.reason()).toList(),
        contains(
            "0 at byte 5, the JSON should have a value, but the line ends.",
            "14 at byte 19, the JSON should have a value, but it goes on with `NaN}`.",
            "25 at byte 27, the JSON should have one value on each line, but it goes on with `{}`.",
            "30 at byte 37, the JSON should have a closing quote, or an escape for a control character, but the file ends."));
  }

  @Test
  public void aBadElementIsARejectWithItsOwnBytes() throws Exception {
    List<Object> all = Reads.all(rows(Json.array(), "[ {'a':1} , {'a':'x'} ,\n{'a':3} ]"));
    Reject reject = (Reject) all.get(1);
    assertEquals(
        List.of(3, 12L, "{\"a\":\"x\"}"),
        List.of(all.size(), reject.offset(), new String(reject.raw(), UTF_8)));
  }

  @Test
  public void brokenSyntaxInAnArrayFailsAtItsByte() throws Exception {
    Map<String, String> messages =
        Map.of(
            "[", "byte 1: the JSON should have the rest of the array, but the file ends",
            "[1,", "byte 3: the JSON should have the rest of the array",
            "[1", "byte 2: the JSON should have a comma or ], but the file ends",
            "[1,]", "byte 3: the JSON should have a value, but it goes on with `]`",
            "[1 2]", "byte 3: the JSON should have a comma or ]",
            "[{'a':01}]", "byte 6: the JSON should have no zero at the start of a number",
            "[1]]", "byte 3: the JSON should have nothing after its top-level value",
            "[\0{\0", "if the file is UTF-16");
    for (Map.Entry<String, String> one : messages.entrySet()) {
      FormatIO.Read<String> read = texts(Json.array(), one.getKey());
      assertThat(
          assertThrows(UnreadableFileException.class, () -> Reads.all(read)).getMessage(),
          containsString(one.getValue()));
    }
  }

  @Test
  public void aPointerFindsAnArrayAmongValuesOfAnySize() throws Exception {
    String large = "[" + "'\\']}',".repeat(40_000) + "{}]";
    String text =
        "{'rows':"
            + large
            + ", 'a/\\u0062': [0, {'rows' : [{'a':1}, {'a':2}], 'z':"
            + large
            + "}]}\n";
    FormatIO.Read<Row> read = rows(Json.array().withPointer("/a~1b/1/rows"), text);
    assertThat(values(read.withMaxRecordBytes(50)), contains(row(1), row(2)));
  }

  @Test
  public void aPointerThatMissesSaysWhatIsThere() throws Exception {
    Json json = Json.array().withPointer("/data/items");
    assertThat(values(rows(json, "{'data':{'items':[]}}")), empty());
    assertThat(failure(rows(json, "{'data':{'n':1,'rows':[]}}")), containsString("has [n, rows]"));
    assertThat(failure(rows(json, "{'data':[1]}")), containsString("no \"items\""));
    assertThat(failure(rows(json, "{'data':{'items':{}}}")), containsString("is not an array"));
    assertThat(failure(rows(json, "{'data':{'items':[{}]}")), containsString("the file ends"));
    assertThat(failure(rows(json, "{'data':{'items':[{}]}}\n{}")), containsString("nothing after"));
    assertThrows(IllegalArgumentException.class, () -> Json.array().withPointer("data"));
    assertThrows(IllegalArgumentException.class, () -> Json.lines().withPointer("/data"));
  }

  @Test
  public void aForgottenPointerIsNotARowOfNulls() throws Exception {
    String text = "{'data':[{'a':1},{'a':2}]}\n";
    assertThat(failure(rows(Json.array(), text)), containsString("withPointer"));
    assertThat(values(rows(Json.array(), "{'a':1}")), contains(row(1)));
  }

  @Test
  public void nestingIsLimited() throws Exception {
    String deepest = "[".repeat(Columns.MAX_DEPTH) + "]".repeat(Columns.MAX_DEPTH);
    List<Object> all =
        Reads.all(texts(Json.lines(), deepest + "\n[" + deepest + "]\n" + "[".repeat(1_000_000)));
    assertEquals(deepest, all.get(0));
    assertThat(((Reject) all.get(1)).reason(), containsString("at most 100 deep"));
    assertThat(((Reject) all.get(2)).reason(), containsString("at most 100 deep"));
  }

  @Test
  public void aRecordOverTheLimitFailsTheRead() throws Exception {
    String record = "{'b':'" + "x".repeat(400_000) + "'}";
    for (String text : List.of("{}\n" + record, "[{},\n" + record + "]", record)) {
      FormatIO.Read<Row> read = rows(Json.array(), text).withMaxRecordBytes(1000);
      assertThat(failure(read), containsString("withMaxRecordBytes"));
    }
  }
}
