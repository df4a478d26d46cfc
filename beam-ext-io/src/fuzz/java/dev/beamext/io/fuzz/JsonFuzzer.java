package dev.beamext.io.fuzz;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.schemas.Schema;

/** The JSON parser and boundaries. Records read as text must be what Jackson finds. */
public final class JsonFuzzer {
  private static final ObjectMapper JACKSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
  private static final Schema SCHEMA =
      SchemaText.parse("a:INT64,b:STRING,c:ARRAY<DOUBLE>,d:ROW<e:BOOLEAN>");
  private static final Subject LINE_TEXTS =
      new Subject(FormatIO.read(Json.lines().asCompactText(), StringUtf8Coder.of()));
  private static final Subject ARRAY_TEXTS =
      new Subject(FormatIO.read(Json.array().asText(), StringUtf8Coder.of()));
  private static final List<Subject> SUBJECTS =
      List.of(
          LINE_TEXTS,
          ARRAY_TEXTS,
          new Subject(FormatIO.readRows(Json.lines(), SCHEMA)),
          new Subject(FormatIO.readRows(Json.array(), SCHEMA)),
          new Subject(FormatIO.readRows(Json.array(), SCHEMA).withMaxRecordBytes(24)),
          new Subject(FormatIO.readRows(Json.array().withPointer("/a/0"), SCHEMA)));

  private JsonFuzzer() {}

  public static void fuzzerTestOneInput(FuzzedDataProvider data) throws Exception {
    Subject subject = data.pickValue(SUBJECTS);
    Subject.Input input = Subject.Input.of(data);
    Optional<List<Object>> read = subject.readAndCut(input);
    if (!subject.equals(LINE_TEXTS) && !subject.equals(ARRAY_TEXTS)) {
      return;
    }
    List<JsonNode> values = new ArrayList<>();
    for (Object element : read.orElse(List.of())) {
      if (element instanceof String text) {
        values.add(JACKSON.readTree(text));
      }
    }
    Optional<JsonNode> whole = input.text().flatMap(JsonFuzzer::parse).filter(JsonNode::isArray);
    if (subject.equals(ARRAY_TEXTS) && whole.isPresent()) {
      Subject.assertSame(whole.get(), JACKSON.createArrayNode().addAll(values), "elements");
    }
  }

  private static Optional<JsonNode> parse(String text) {
    try {
      return Optional.of(JACKSON.readTree(text));
    } catch (JsonProcessingException e) {
      return Optional.empty();
    }
  }
}
