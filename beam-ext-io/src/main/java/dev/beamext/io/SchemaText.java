package dev.beamext.io;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beamext.io.spi.Columns;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.apache.beam.sdk.schemas.Schema.TypeName;
import org.apache.beam.sdk.schemas.logicaltypes.NanosInstant;
import org.apache.beam.sdk.schemas.logicaltypes.SqlTypes;
import org.jspecify.annotations.Nullable;

/**
 * A schema as text: {@code id:INT64,tags:ARRAY<STRING>,at:ROW<x:DOUBLE,y:DOUBLE>}. Every field is
 * nullable. A name with a comma, colon, quote or angle bracket is written as a JSON string.
 */
public final class SchemaText {
  private static final Map<String, FieldType> TYPES = types();
  private static final Pattern BARE_NAME = Pattern.compile("[^,:<>\"\\p{Cntrl}]+");
  private static final Pattern QUOTED_NAME = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"");
  private static final Pattern TYPE_NAME = Pattern.compile("\\w+");
  private static final ObjectMapper JSON = new ObjectMapper();

  private final String text;
  private int next;

  private SchemaText(String text) {
    this.text = text;
  }

  private static Map<String, FieldType> types() {
    Map<String, FieldType> types = new LinkedHashMap<>();
    for (TypeName name : TypeName.values()) {
      if (name.isPrimitiveType()) {
        types.put(name.name(), FieldType.of(name));
      }
    }
    types.put("DATE", FieldType.logicalType(SqlTypes.DATE));
    types.put("TIME", FieldType.logicalType(SqlTypes.TIME));
    types.put("LOCAL_DATETIME", FieldType.logicalType(SqlTypes.DATETIME));
    types.put("TIMESTAMP", FieldType.logicalType(SqlTypes.TIMESTAMP));
    types.put("TIMESTAMP_NANOS", FieldType.logicalType(new NanosInstant()));
    types.put("UUID", FieldType.logicalType(SqlTypes.UUID));
    return types;
  }

  /** Reads a schema, or throws {@code IllegalArgumentException} with the place of the mistake. */
  public static Schema parse(String text) {
    SchemaText parser = new SchemaText(text);
    Schema schema = parser.fields(0);
    if (parser.next < text.length()) {
      throw parser.expected("a comma");
    }
    return schema;
  }

  private Schema fields(int depth) {
    Schema.Builder schema = Schema.builder();
    do {
      String name = name();
      expect(':');
      schema.addField(name, type(depth));
    } while (take(','));
    return schema.build();
  }

  private String name() {
    String quoted = match(QUOTED_NAME);
    String name;
    try {
      name = quoted == null ? match(BARE_NAME) : JSON.readValue(quoted, String.class);
    } catch (IOException e) {
      throw new IllegalArgumentException("In the schema, " + quoted + " is not a JSON string", e);
    }
    if (name == null) {
      throw expected("a name");
    }
    return quoted == null ? name.strip() : name;
  }

  private FieldType type(int depth) {
    int start = next;
    String name = Objects.toString(match(TYPE_NAME)).toUpperCase(Locale.ROOT);
    FieldType type = TYPES.get(name);
    if (type == null && depth < Columns.MAX_DEPTH && Set.of("ARRAY", "MAP", "ROW").contains(name)) {
      expect('<');
      type = name.equals("ROW") ? FieldType.row(fields(depth + 1)) : type(depth + 1);
      if (name.equals("MAP")) {
        expect(',');
        type = FieldType.map(type.withNullable(false), type(depth + 1));
      } else if (name.equals("ARRAY")) {
        type = FieldType.array(type);
      }
      expect('>');
    }
    if (type == null) {
      next = start;
      throw expected("a type (" + String.join(", ", TYPES.keySet()) + ", ARRAY<>, MAP<> or ROW<>)");
    }
    return type.withNullable(true);
  }

  private @Nullable String match(Pattern pattern) {
    skipSpaces();
    Matcher matcher = pattern.matcher(text).region(next, text.length());
    if (!matcher.lookingAt()) {
      return null;
    }
    next = matcher.end();
    return matcher.group();
  }

  private boolean take(char mark) {
    skipSpaces();
    boolean found = next < text.length() && text.charAt(next) == mark;
    next += found ? 1 : 0;
    return found;
  }

  private void skipSpaces() {
    while (next < text.length() && Character.isWhitespace(text.charAt(next))) {
      next++;
    }
  }

  private void expect(char mark) {
    if (!take(mark)) {
      throw expected("'" + mark + "'");
    }
  }

  private IllegalArgumentException expected(String what) {
    String rest = text.substring(next, Math.min(text.length(), next + 30));
    return new IllegalArgumentException(
        "The schema needs "
            + what
            + (rest.isEmpty() ? " at its end" : " at \"" + rest + "\"")
            + ". Write it as name:TYPE,name:TYPE.");
  }

  /** The text that {@link #parse} reads as this schema, with every field made nullable. */
  public static String print(Schema schema) {
    return schema.getFields().stream()
        .map(field -> printName(field.getName()) + ":" + print(field.getType()))
        .collect(Collectors.joining(","));
  }

  private static String printName(String name) {
    return BARE_NAME.matcher(name).matches() && name.equals(name.strip())
        ? name
        : '"' + new String(JsonStringEncoder.getInstance().quoteAsString(name)) + '"';
  }

  private static String print(FieldType type) {
    switch (type.getTypeName()) {
      case ROW:
        return "ROW<" + print(requireNonNull(type.getRowSchema())) + ">";
      case ARRAY:
        return "ARRAY<" + print(requireNonNull(type.getCollectionElementType())) + ">";
      case MAP:
        return "MAP<"
            + print(requireNonNull(type.getMapKeyType()))
            + ","
            + print(requireNonNull(type.getMapValueType()))
            + ">";
      default:
        return TYPES.entrySet().stream()
            .filter(known -> known.getValue().equals(type.withNullable(false)))
            .findFirst()
            .orElseThrow(
                () -> new IllegalArgumentException(type + " has no name in a schema's text"))
            .getKey();
    }
  }
}
