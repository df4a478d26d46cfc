package dev.beamext.io.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.lessThan;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.Reject;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

/** The parser accepts what Jackson accepts, and reads the same values. */
public class JsonAgreementTest {
  private static final ObjectMapper JACKSON =
      new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
  private static final List<String> SPACES = List.of("", "", "", " ", "\t");
  private static final Pattern HUGE_EXPONENT = Pattern.compile("[eE][-+]?\\d{9}");
  private static final Schema TYPED =
      SchemaText.parse(
          "text:STRING,whole:INT64,double:DOUBLE,a name of more than three words:DECIMAL,"
              + "list:ARRAY<STRING>,any:STRING");

  @Rule public final TestFiles files = new TestFiles();
  private final JsonSamples samples = new JsonSamples(2);

  /** Null if Jackson refuses it. */
  private static JsonNode tree(String text) {
    try {
      return JACKSON.readTree(text);
    } catch (JsonProcessingException e) {
      return null;
    }
  }

  private List<String> lines(int count, Supplier<String> sound) {
    Stream<String> mixed =
        Stream.generate(sound)
            .map(line -> samples.random.nextBoolean() ? samples.damage(line) : line)
            .filter(line -> !line.isBlank())
            // Jackson refuses an exponent that no BigDecimal holds, although the grammar allows it.
            .filter(line -> !HUGE_EXPONENT.matcher(line).find());
    return Stream.concat(Stream.of("{}"), mixed).limit(count).toList();
  }

  private List<Object> read(FormatIO.Read<?> read, List<String> lines) throws IOException {
    List<Object> elements =
        Reads.all(read.withBufferSize(300).from(files.write(String.join("\n", lines))));
    assertEquals(lines.size(), elements.size());
    return elements;
  }

  @Test
  public void aLineIsARecordExactlyIfJacksonParsesIt() throws Exception {
    List<String> lines = lines(15_000, () -> samples.value(3, SPACES));
    List<Object> texts = read(FormatIO.read(Json.lines().asText(), StringUtf8Coder.of()), lines);
    List<Object> compact =
        read(FormatIO.read(Json.lines().asCompactText(), StringUtf8Coder.of()), lines);
    int rejects = 0;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (texts.get(i) instanceof Reject reject) {
        assertNull(line, tree(line));
        assertEquals(line, new String(reject.raw(), UTF_8));
        rejects++;
      } else {
        assertEquals(line.strip(), texts.get(i));
        assertNotNull(line, tree(line));
        assertEquals(line, tree(line), tree((String) compact.get(i)));
      }
    }
    assertThat(rejects, allOf(greaterThan(2500), lessThan(7500)));
  }

  private String typedObject() {
    List<String> members =
        new ArrayList<>(
            List.of(
                "\"text\":" + samples.string(),
                "\"whole\":" + (samples.random.nextLong() >> samples.random.nextInt(64)),
                "\"double\":" + samples.number(),
                "\"a name of more than three words\":" + samples.number(),
                "\"a name of more than three wordz\":1",
                "\"list\":[" + samples.string() + "," + samples.string() + "]",
                "\"\\u0061ny\":[" + samples.value(2, SPACES) + "]",
                "\"unknown\":" + samples.value(2, SPACES)));
    if (samples.random.nextInt(4) == 0) {
      Collections.shuffle(members, samples.random);
      members.remove(0);
    }
    return "{" + String.join("," + samples.pick(SPACES), members) + "}";
  }

  @Test
  public void rowsHoldJacksonsValues() throws Exception {
    List<String> lines = Stream.generate(this::typedObject).limit(5000).toList();
    List<Object> rows = read(FormatIO.readRows(Json.lines(), TYPED), lines);
    for (int i = 0; i < lines.size(); i++) {
      JsonNode tree = tree(lines.get(i));
      for (String name : TYPED.getFieldNames()) {
        Object value = ((Row) rows.get(i)).getValue(name);
        assertTrue(name + " in " + lines.get(i), isSame(name, tree.get(name), value));
      }
    }
  }

  private static boolean isSame(String name, JsonNode node, Object value) {
    if (node == null || value == null) {
      return node == null && value == null;
    }
    return switch (name) {
      case "text" -> node.textValue().equals(value);
      case "whole" -> value.equals(node.longValue());
      case "double" -> node.doubleValue() == (Double) value;
      case "list" -> node.equals(JACKSON.valueToTree(value));
      case "any" -> node.equals(tree((String) value));
      default -> node.decimalValue().compareTo((BigDecimal) value) == 0;
    };
  }

  @Test
  public void typedCellsNeverLetBrokenSyntaxThrough() throws Exception {
    List<String> lines = lines(10_000, this::typedObject);
    List<Object> rows = read(FormatIO.readRows(Json.lines(), TYPED), lines);
    int broken = 0;
    for (int i = 0; i < lines.size(); i++) {
      boolean syntax =
          rows.get(i) instanceof Reject reject && reject.reason().startsWith("at byte");
      assertEquals(lines.get(i), tree(lines.get(i)) == null, syntax);
      broken += syntax ? 1 : 0;
    }
    assertThat(broken, greaterThan(1500));
  }

  @Test
  public void moreNamesThanAreRememberedAllArrive() throws Exception {
    List<String> lines =
        IntStream.range(0, 10_000)
            .mapToObj(i -> "{\"m\":{\"k" + i + "\":{\"" + "n".repeat(i % 200) + "\":" + i + "}}}")
            .toList();
    Schema.FieldType inner = Schema.FieldType.map(Schema.FieldType.STRING, Schema.FieldType.INT32);
    Schema schema = Schema.builder().addMapField("m", Schema.FieldType.STRING, inner).build();
    List<Object> rows = read(FormatIO.readRows(Json.lines(), schema), lines);
    for (int i = 0; i < lines.size(); i++) {
      assertEquals(
          Map.of("k" + i, Map.of("n".repeat(i % 200), i)), ((Row) rows.get(i)).getMap("m"));
    }
  }
}
