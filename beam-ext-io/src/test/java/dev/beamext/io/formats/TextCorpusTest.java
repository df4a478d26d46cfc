package dev.beamext.io.formats;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assume.assumeTrue;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.spi.RowFormat;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.values.Row;
import org.junit.Test;

/** Public logs and fixed-width files give their known records, whole and cut. */
public class TextCorpusTest {
  private static final Path CORPUS = Path.of("..", "..", "shared", "corpus").toAbsolutePath();
  private static final ObjectMapper JSON = new ObjectMapper();

  @Test
  public void logs() throws Exception {
    check(
        "log",
        options ->
            Logs.startingWith(options.get("recordStart").asText()).withCharset(charset(options)));
  }

  @Test
  public void fixedWidthFiles() throws Exception {
    check(
        "fixed",
        options ->
            FixedWidth.of(options.get("layout").asText())
                .withCharset(charset(options))
                .withSkipLines(options.path("skipLines").asInt(0)));
  }

  private static Charset charset(JsonNode options) {
    return Charset.forName(options.path("charset").asText("UTF-8"));
  }

  private static void check(String kind, Function<JsonNode, RowFormat> format) throws Exception {
    assumeTrue(Files.exists(CORPUS));
    List<String[]> cases =
        Files.readAllLines(CORPUS.resolve("cases.tsv")).stream()
            .map(line -> line.split("\t", -1))
            .filter(cells -> cells[1].equals(kind))
            .toList();
    assertFalse(cases.isEmpty());
    for (String[] cells : cases) {
      Path file = CORPUS.resolve(cells[0]).toRealPath();
      List<Map<String, Object>> expected = new ArrayList<>();
      for (String line : Files.readAllLines(Path.of(file + ".expected.jsonl"))) {
        expected.add(JSON.readValue(line, new TypeReference<>() {}));
      }
      BoundedSource<Row> source =
          FormatIO.readRows(format.apply(JSON.readTree(cells[2])))
              .withoutTypeInference()
              .from(file.toString())
              .toSource();
      for (long parts : List.of(1, 7, 300)) {
        List<Object> rows = Reads.cut(source, 1 + Files.size(file) / parts);
        assertEquals(
            cells[0] + " in " + parts, expected, rows.stream().map(TextCorpusTest::map).toList());
      }
    }
  }

  private static Map<String, Object> map(Object element) {
    Row row = (Row) element;
    Map<String, Object> values = new HashMap<>();
    row.getSchema().getFieldNames().forEach(name -> values.put(name, row.getValue(name)));
    return values;
  }
}
