package dev.beamext.bench.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beamext.bench.data.ValueParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.util.RowJson.RowJsonDeserializer;
import org.apache.beam.sdk.util.RowJsonUtils;
import org.apache.beam.sdk.values.Row;

/** Beam's JsonToRow and Jackson itself, reading objects into Beam rows. */
final class JacksonPeers {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final JsonFactory FACTORY = new JsonFactory();

  private final Schema schema;
  private final ValueParser[] parsers;
  private final SerializedString[] names;
  private final Map<String, Integer> fields = new HashMap<>();
  private final ObjectMapper beamMapper;

  JacksonPeers(Schema schema) {
    this.schema = schema;
    this.parsers = ValueParser.of(schema);
    this.names =
        schema.getFieldNames().stream().map(SerializedString::new).toArray(SerializedString[]::new);
    schema.getFieldNames().forEach(name -> fields.put(name, schema.indexOf(name)));
    this.beamMapper = RowJsonUtils.newObjectMapperWith(RowJsonDeserializer.forSchema(schema));
  }

  /** The calls that JsonToRow makes for each line. It cannot read an array. */
  void jsonToRow(Path file, Consumer<Object> out) throws IOException {
    try (BufferedReader lines = Files.newBufferedReader(file)) {
      lines.lines().forEach(line -> out.accept(RowJsonUtils.jsonToRow(beamMapper, line)));
    }
  }

  /** One streaming parser, with Jackson's own numbers and the JDK's and Joda's times. */
  void usual(Path file, Consumer<Object> out) throws IOException {
    Row.Builder rows = Row.withSchema(schema);
    try (JsonParser json = MAPPER.createParser(file.toFile())) {
      while (nextObject(json)) {
        Object[] values = new Object[parsers.length];
        while (json.nextToken() == JsonToken.FIELD_NAME) {
          Integer field = fields.get(json.currentName());
          if (json.nextToken() == JsonToken.VALUE_NULL || field == null) {
            json.skipChildren();
          } else {
            values[field] = usualValue(json, parsers[field]);
          }
        }
        out.accept(rows.attachValues(values));
      }
    }
  }

  private static Object usualValue(JsonParser json, ValueParser parser) throws IOException {
    return switch (parser) {
      case INT32 -> Integer.valueOf(json.getIntValue());
      case INT64 -> Long.valueOf(json.getLongValue());
      case DOUBLE -> Double.valueOf(json.getDoubleValue());
      case BOOLEAN -> Boolean.valueOf(json.getBooleanValue());
      default -> parser.usual(json.getText());
    };
  }

  /** Expects each name, and reads values from the parser's own characters. */
  void tuned(Path file, Consumer<Object> out) throws IOException {
    Row.Builder rows = Row.withSchema(schema);
    try (JsonParser json = FACTORY.createParser(file.toFile())) {
      while (nextObject(json)) {
        Object[] values = new Object[parsers.length];
        for (int expected = 0; ; ) {
          int field = expected;
          if (!json.nextFieldName(names[expected])) {
            if (json.currentToken() == JsonToken.END_OBJECT) {
              break;
            }
            field = fields.getOrDefault(json.currentName(), -1);
          }
          if (json.nextToken() == JsonToken.VALUE_NULL || field < 0) {
            json.skipChildren();
          } else {
            values[field] = tunedValue(json, parsers[field]);
          }
          expected = field < 0 ? expected : Math.min(field + 1, names.length - 1);
        }
        out.accept(rows.attachValues(values));
      }
    }
  }

  private static Object tunedValue(JsonParser json, ValueParser parser) throws IOException {
    return switch (parser) {
      case STRING -> json.getText();
      case BOOLEAN -> Boolean.valueOf(json.getBooleanValue());
      default -> parser.tuned(json.getTextCharacters(), json.getTextOffset(), json.getTextLength());
    };
  }

  private static boolean nextObject(JsonParser json) throws IOException {
    JsonToken token = json.nextToken();
    return (token == JsonToken.START_ARRAY ? json.nextToken() : token) == JsonToken.START_OBJECT;
  }
}
