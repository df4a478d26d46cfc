package dev.beamext.io.formats;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.spi.RowFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.function.Function;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.values.Row;
import org.junit.Test;

/** Public XML files and workbooks give their known records, whole and cut. */
public class XmlCorpusTest {
  private static final Path CORPUS = Path.of("..", "..", "shared", "corpus").toAbsolutePath();
  private static final ObjectMapper JSON = new ObjectMapper();

  @Test
  public void xmlFiles() throws Exception {
    check("xml", options -> Xml.records(options.get("record").asText()));
  }

  @Test
  public void workbooks() throws Exception {
    check(
        "xlsx",
        options -> {
          Xlsx xlsx = Xlsx.format();
          xlsx = options.has("sheet") ? xlsx.withSheet(options.get("sheet").asText()) : xlsx;
          xlsx = options.has("header") ? xlsx.withoutHeader() : xlsx;
          return options.has("skipLines")
              ? xlsx.withSkipLines(options.get("skipLines").asInt())
              : xlsx;
        });
  }

  private static void check(String kind, Function<JsonNode, RowFormat> formats) throws Exception {
    assumeTrue(Files.isDirectory(CORPUS));
    List<String[]> cases =
        Files.readAllLines(CORPUS.resolve("cases.tsv")).stream()
            .map(line -> line.split("\t", -1))
            .filter(columns -> columns[1].equals(kind))
            .toList();
    assertFalse(cases.isEmpty());
    for (String[] one : cases) {
      Path file = CORPUS.resolve(one[0]).toRealPath();
      RowFormat format = formats.apply(JSON.readTree(one[2]));
      FormatIO.Read<Row> typed = FormatIO.readRows(format).from(file.toString());
      List<String> expected = Files.readAllLines(Path.of(file + ".expected.jsonl"));
      BoundedSource<?> source =
          Reads.source(format.marksTypes() ? typed : typed.withoutTypeInference());
      List<Object> rows = Reads.all(source);
      assertEquals(one[0], expected.size(), rows.size());
      for (int i = 0; i < rows.size(); i++) {
        assertMatches(one[0] + ", record " + i, JSON.readTree(expected.get(i)), rows.get(i));
      }
      assertEquals(one[0], rows, Reads.cut(source, 1 + Files.size(file) / 100));
      assertEquals(one[0], rows.size(), Reads.records(typed).size());
    }
  }

  /** A field has one type, so a value may be a list of one, an object's text, or text. */
  private static void assertMatches(String where, JsonNode expected, Object actual) {
    if (actual instanceof List<?> list) {
      JsonNode items = expected.isArray() ? expected : JSON.createArrayNode().add(expected);
      assertEquals(where, items.size(), list.size());
      for (int i = 0; i < list.size(); i++) {
        assertMatches(where, items.get(i), list.get(i));
      }
    } else if (expected.isNull() || expected.isMissingNode()) {
      assertNull(where, actual);
    } else if (actual instanceof Row row) {
      JsonNode object =
          expected.isObject() ? expected : JSON.createObjectNode().set("#text", expected);
      object
          .fields()
          .forEachRemaining(
              field ->
                  assertTrue(
                      where + " " + field,
                      field.getValue().isNull() || row.getSchema().hasField(field.getKey())));
      for (String name : row.getSchema().getFieldNames()) {
        assertMatches(where + "." + name, object.path(name), row.getValue(name));
      }
    } else if (expected.isNumber() && actual instanceof Number number) {
      assertEquals(where, expected.asDouble(), number.doubleValue(), 0);
    } else {
      assertTrue(where, expected.isValueNode() && actual != null);
      assertEquals(where, expected.asText(), text(actual));
    }
  }

  private static String text(Object value) {
    if (value instanceof LocalDateTime both) {
      return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(both).replace("T00:00:00", "");
    }
    return value instanceof LocalTime time
        ? DateTimeFormatter.ISO_LOCAL_TIME.format(time)
        : value.toString();
  }
}
