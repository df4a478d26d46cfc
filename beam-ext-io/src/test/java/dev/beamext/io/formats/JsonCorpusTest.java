package dev.beamext.io.formats;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThan;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.values.Row;
import org.junit.Test;

/** Public JSON files give their known records, whole and cut. */
public class JsonCorpusTest {
  private static final Path CORPUS = Path.of("..", "..", "shared", "corpus").toAbsolutePath();
  private static final ObjectMapper JACKSON = new ObjectMapper();

  private record Case(Path file, Json json, List<JsonNode> expected) {}

  private static List<Case> cases() throws IOException {
    assumeTrue(Files.exists(CORPUS));
    List<Case> cases = new ArrayList<>();
    for (String line : Files.readAllLines(CORPUS.resolve("cases.tsv"))) {
      String[] cells = line.split("\t", -1);
      if (cells[1].startsWith("json")) {
        String pointer = JACKSON.readTree(cells[2]).path("pointer").asText();
        Json json = cells[1].equals("jsonl") ? Json.lines() : Json.array().withPointer(pointer);
        List<JsonNode> expected =
            trees(Files.readAllLines(CORPUS.resolve(cells[0] + ".expected.jsonl")));
        cases.add(new Case(CORPUS.resolve(cells[0]).toRealPath(), json, expected));
      }
    }
    assertThat(cases.size(), greaterThan(10));
    return cases;
  }

  private static List<JsonNode> trees(List<?> texts) throws IOException {
    List<JsonNode> trees = new ArrayList<>();
    for (Object text : texts) {
      trees.add(JACKSON.readTree((String) text));
    }
    return trees;
  }

  private static List<Object> wholeAndCut(FormatIO.Read<?> read, Path file) throws Exception {
    BoundedSource<?> source = Reads.source(read.from(file.toString()));
    List<Object> whole = Reads.all(source);
    assertEquals(file.toString(), whole, Reads.cut(source, 1 + Files.size(file) / 100));
    return whole;
  }

  @Test
  public void textsAreTheKnownRecords() throws Exception {
    for (Case one : cases()) {
      FormatIO.Read<String> read = FormatIO.read(one.json.asCompactText(), StringUtf8Coder.of());
      assertEquals(one.file.toString(), one.expected, trees(wholeAndCut(read, one.file)));
    }
  }

  @Test
  public void rowsOfTheInferredSchemaLoseNothing() throws Exception {
    for (Case one : cases()) {
      if (!one.expected.isEmpty() && one.expected.stream().allMatch(JsonNode::isObject)) {
        List<Object> rows = wholeAndCut(FormatIO.readRows(one.json), one.file);
        assertEquals(one.expected.size(), rows.size());
        for (int i = 0; i < rows.size(); i++) {
          assertHolds(one.expected.get(i), rows.get(i));
        }
      }
    }
  }

  private static void assertHolds(JsonNode expected, Object value) throws IOException {
    if (value instanceof Row nested) {
      for (String name : nested.getSchema().getFieldNames()) {
        assertHolds(expected.path(name), nested.getValue(name));
      }
      expected
          .fieldNames()
          .forEachRemaining(name -> assertTrue(name, nested.getSchema().hasField(name)));
    } else if (value instanceof List<?> list) {
      assertEquals(expected.size(), list.size());
      for (int i = 0; i < list.size(); i++) {
        assertHolds(expected.get(i), list.get(i));
      }
    } else if (value == null) {
      assertTrue(expected.toString(), expected.isNull() || expected.isMissingNode());
    } else if (value instanceof Number) {
      assertEquals(0, expected.decimalValue().compareTo(new BigDecimal(value.toString())));
    } else if (expected.isTextual()) {
      assertEquals(expected.textValue(), value);
    } else {
      assertEquals(expected, JACKSON.readTree(value.toString()));
    }
  }
}
