package dev.beamext.bench.json;

import com.alibaba.fastjson2.JSONReader;
import com.alibaba.fastjson2.util.Fnv;
import dev.beamext.bench.data.ValueParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.function.Consumer;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;
import org.joda.time.Instant;

/** fastjson2's reader on bytes, with names matched by hash and its own value parsers. */
final class FastjsonPeer {
  private static final int CHUNK = 1 << 17;

  private final Schema schema;
  private final ValueParser[] parsers;
  private final long[] hashes;

  FastjsonPeer(Schema schema) {
    this.schema = schema;
    this.parsers = ValueParser.of(schema);
    this.hashes = schema.getFieldNames().stream().mapToLong(Fnv::hashCode64).toArray();
  }

  /** fastjson2 does not stream, so it gets whole lines in chunks that stay in the cache. */
  void lines(Path file, Consumer<Object> out) throws IOException {
    byte[] chunk = new byte[(int) Math.min(CHUNK, Files.size(file) + 1)];
    try (InputStream in = Files.newInputStream(file)) {
      int kept = 0;
      for (int read; (read = in.readNBytes(chunk, kept, chunk.length - kept)) > 0; ) {
        int end = kept + read;
        int linesEnd = end;
        while (chunk[linesEnd - 1] != '\n') {
          linesEnd--;
        }
        read(chunk, linesEnd, out);
        kept = end - linesEnd;
        System.arraycopy(chunk, linesEnd, chunk, 0, kept);
      }
    }
  }

  /** An array has to be in memory as a whole. */
  void array(Path file, Consumer<Object> out) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    read(bytes, bytes.length, out);
  }

  private void read(byte[] bytes, int length, Consumer<Object> out) {
    Row.Builder rows = Row.withSchema(schema);
    try (JSONReader json = JSONReader.of(bytes, 0, length)) {
      json.nextIfArrayStart();
      while (json.nextIfObjectStart()) {
        Object[] values = new Object[parsers.length];
        for (int expected = 0; !json.nextIfObjectEnd(); ) {
          int field = fieldOf(json.readFieldNameHashCode(), expected);
          if (field < 0) {
            json.skipValue();
          } else {
            values[field] = json.nextIfNull() ? null : value(json, parsers[field]);
            expected = field + 1;
          }
        }
        out.accept(rows.attachValues(values));
      }
    }
  }

  private int fieldOf(long hash, int expected) {
    if (expected < hashes.length && hashes[expected] == hash) {
      return expected;
    }
    int field = hashes.length - 1;
    while (field >= 0 && hashes[field] != hash) {
      field--;
    }
    return field;
  }

  private static Object value(JSONReader json, ValueParser parser) {
    return switch (parser) {
      case STRING -> json.readString();
      case INT32 -> Integer.valueOf(json.readInt32Value());
      case INT64 -> Long.valueOf(json.readInt64Value());
      case DOUBLE -> Double.valueOf(json.readDoubleValue());
      case DECIMAL -> json.readBigDecimal();
      case BOOLEAN -> Boolean.valueOf(json.readBoolValue());
      case DATE -> json.readLocalDate();
      case DATETIME -> instant(json.readOffsetDateTime());
    };
  }

  private static Instant instant(OffsetDateTime time) {
    return Instant.ofEpochMilli(time.toEpochSecond() * 1000 + time.getNano() / 1_000_000);
  }
}
