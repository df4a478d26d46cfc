package dev.beamext.io.internal.columns;

import dev.beamext.io.internal.spelling.Blanks;
import java.io.IOException;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.apache.beam.sdk.schemas.logicaltypes.EnumerationType;
import org.jspecify.annotations.Nullable;

/** A type that a function reads from text, such as an enum or a UUID. */
final class ParsedCell extends TypedCell {
  private final Function<String, @Nullable Object> parser;
  private final String advice;

  /** The parser returns null for text that is no value. */
  ParsedCell(
      Reading reading,
      String path,
      FieldType type,
      Function<String, @Nullable Object> parser,
      String advice) {
    super(reading, path, type);
    this.parser = parser;
    this.advice = advice;
  }

  static ParsedCell ofEnum(Reading reading, String path, FieldType type) {
    EnumerationType enumeration = type.getLogicalType(EnumerationType.class);
    List<String> names = enumeration.getValues();
    Map<String, Object> exact = new HashMap<>();
    Map<String, @Nullable Object> loose = new HashMap<>();
    for (String name : names) {
      exact.put(name, enumeration.valueOf(name));
      String folded = Names.fold(name);
      loose.put(folded, loose.containsKey(folded) ? null : exact.get(name));
    }
    return new ParsedCell(
        reading,
        path,
        type,
        text -> exact.containsKey(text) ? exact.get(text) : loose.get(Names.fold(text)),
        " The values are " + Names.list(names) + ".");
  }

  static @Nullable Object uuid(String text) {
    try {
      UUID uuid = UUID.fromString(text);
      return uuid.toString().equalsIgnoreCase(text) ? uuid : null;
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  static @Nullable Object duration(String text) {
    try {
      return Duration.parse(text);
    } catch (DateTimeParseException e) {
      return null;
    }
  }

  @Override
  public void setText(String text) throws IOException {
    // An enum may have a value named NA.
    Object value = parser.apply(Blanks.strip(text));
    if (value == null) {
      super.setText(text);
    } else {
      put(value);
    }
  }

  @Override
  void setSpelled(String text) {
    refuse(text, advice);
  }
}
