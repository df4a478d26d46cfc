package dev.beamext.examples.convert;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import org.apache.beam.sdk.transforms.SerializableFunction;
import org.apache.beam.sdk.values.Row;
import org.joda.time.ReadableInstant;
import org.jspecify.annotations.Nullable;

/**
 * Renders rows as lines of JSON. Times are ISO 8601, and bytes are Base64. All rows go through one
 * generator, so an instance serves one thread, as the DoFn that holds it does.
 */
final class RowJson implements SerializableFunction<Row, String> {
  private static final long serialVersionUID = 1L;
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .rootValueSeparator((String) null)
          .build();

  private final transient CharArrayWriter line = new CharArrayWriter();
  private transient @Nullable JsonGenerator generator;

  @Override
  public String apply(Row row) {
    try {
      if (generator == null) {
        generator = JSON.createGenerator(line);
      }
      line.reset();
      write(generator, row);
      generator.flush();
      return line.toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Deserializing runs no initializer. */
  private Object readResolve() {
    return new RowJson();
  }

  private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value == null
        || value instanceof String
        || value instanceof Number
        || value instanceof Boolean
        || value instanceof byte[]) {
      json.writeObject(value);
    } else if (value instanceof Row row) {
      json.writeStartObject();
      for (int i = 0; i < row.getFieldCount(); i++) {
        json.writeFieldName(row.getSchema().getField(i).getName());
        write(json, row.getValue(i));
      }
      json.writeEndObject();
    } else if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        json.writeFieldName(text(entry.getKey()));
        write(json, entry.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Iterable<?> elements) {
      json.writeStartArray();
      for (Object element : elements) {
        write(json, element);
      }
      json.writeEndArray();
    } else {
      json.writeString(text(value));
    }
  }

  private static String text(Object value) {
    if (value instanceof ReadableInstant instant) {
      return Instant.ofEpochMilli(instant.getMillis()).toString();
    }
    if (value instanceof LocalDateTime time) {
      return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time);
    }
    return value instanceof LocalTime time
        ? DateTimeFormatter.ISO_LOCAL_TIME.format(time)
        : value.toString();
  }
}
