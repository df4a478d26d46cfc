package dev.beamext.io;

import static java.util.Objects.requireNonNull;

import dev.beamext.io.internal.classes.ClassCoders;
import dev.beamext.io.internal.columns.ColumnOptions;
import dev.beamext.io.internal.columns.RowsFormat;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RowFormat;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.RowCoder;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.SchemaCoder;
import org.apache.beam.sdk.schemas.SchemaRegistry;
import org.apache.beam.sdk.values.Row;

/** What a read makes of its format: the format's own records, rows, or objects of a class. */
final class Elements<T> implements Serializable {
  private static final long serialVersionUID = 1L;

  /** The format that yields the elements, and their coder. */
  static final class Resolved<T> {
    final RecordFormat<?> format;
    final Coder<T> coder;

    Resolved(RecordFormat<?> format, Coder<T> coder) {
      this.format = format;
      this.coder = coder;
    }
  }

  /** Infers a schema from the read's files. */
  interface Inferrer {
    Schema infer(RowFormat format) throws IOException;
  }

  private interface Resolver<T> extends Serializable {
    Resolved<T> resolve(ColumnOptions options, Supplier<SchemaRegistry> registry, Inferrer inferrer)
        throws IOException;
  }

  /** The user's own format. */
  final Serializable format;

  final boolean hasColumns;
  private final Resolver<T> resolver;

  private Elements(Serializable format, boolean hasColumns, Resolver<T> resolver) {
    this.format = requireNonNull(format, "format");
    this.hasColumns = hasColumns;
    this.resolver = resolver;
  }

  static <T> Elements<T> records(RecordFormat<T> format, Coder<T> coder) {
    requireNonNull(coder, "coder");
    return new Elements<>(
        format, false, (options, registry, inferrer) -> new Resolved<>(format, coder));
  }

  static Elements<Row> rows(RowFormat format, Schema schema) {
    if (schema.getFieldCount() == 0) {
      throw new IllegalArgumentException("The schema has no fields");
    }
    return new Elements<>(
        format, true, (options, registry, inferrer) -> rows(format, schema, options));
  }

  static Elements<Row> inferredRows(RowFormat format) {
    return new Elements<>(
        format,
        true,
        (options, registry, inferrer) -> {
          Schema schema = inferrer.infer(format);
          Map<String, String> aliases = new HashMap<>(options.aliases());
          aliases.values().removeIf(name -> !schema.hasField(name));
          return rows(
              format,
              schema,
              options.toBuilder()
                  .lossless(true)
                  .aliases(aliases)
                  .optionalColumns(Set.of())
                  .build());
        });
  }

  private static Resolved<Row> rows(RowFormat format, Schema schema, ColumnOptions options) {
    return new Resolved<>(new RowsFormat(format, schema, options, null), RowCoder.of(schema));
  }

  static <T> Elements<T> objects(RowFormat format, Class<T> type) {
    requireNonNull(type, "type");
    return new Elements<>(
        format,
        true,
        (options, registry, inferrer) -> {
          SchemaCoder<T> coder = ClassCoders.of(type, registry.get());
          ColumnOptions ordered = options.toBuilder().ordered(ClassCoders.hasOrder(type)).build();
          return new Resolved<>(
              new RowsFormat(format, coder.getSchema(), ordered, coder.getFromRowFunction()),
              coder);
        });
  }

  Resolved<T> resolve(ColumnOptions options, Supplier<SchemaRegistry> registry, Inferrer inferrer)
      throws IOException {
    return resolver.resolve(options, registry, inferrer);
  }
}
