package dev.beamext.io.internal.classes;

import java.io.Serializable;
import java.util.Set;
import org.apache.beam.sdk.schemas.NoSuchSchemaException;
import org.apache.beam.sdk.schemas.SchemaCoder;
import org.apache.beam.sdk.schemas.SchemaRegistry;
import org.apache.beam.sdk.transforms.SerializableFunction;
import org.apache.beam.sdk.values.Row;
import org.apache.beam.sdk.values.TypeDescriptor;
import org.jspecify.annotations.Nullable;

/** The schema and coder of a class that {@code readAs} is given. */
public final class ClassCoders {
  private static final ClassValue<RecordClass> RECORDS =
      new ClassValue<>() {
        @Override
        protected RecordClass computeValue(Class<?> type) {
          return new RecordClass(type, Set.of());
        }
      };

  private ClassCoders() {}

  public static <T> SchemaCoder<T> of(Class<T> type, SchemaRegistry registry) {
    if (RecordClass.isRecord(type)) {
      return SchemaCoder.of(
          RECORDS.get(type).schema,
          TypeDescriptor.of(type),
          new ToRow<>(type),
          new FromRow<>(type));
    }
    try {
      return registry.getSchemaCoder(type);
    } catch (NoSuchSchemaException e) {
      throw new IllegalArgumentException(
          type.getName()
              + " has no Beam schema. Annotate it with @DefaultSchema, naming JavaFieldSchema,"
              + " JavaBeanSchema or AutoValueSchema, or make it a record.",
          e);
    }
  }

  /** Whether the schema's fields are in the order in which the class declares them. */
  public static boolean hasOrder(Class<?> type) {
    return RecordClass.isRecord(type);
  }

  /** Beam compares coders by their functions, so these are values. */
  private abstract static class Conversion<T> implements Serializable {
    private static final long serialVersionUID = 1L;

    final Class<T> type;

    Conversion(Class<T> type) {
      this.type = type;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Conversion && type.equals(((Conversion<?>) other).type);
    }

    @Override
    public int hashCode() {
      return type.getName().hashCode();
    }
  }

  private static final class ToRow<T> extends Conversion<T>
      implements SerializableFunction<T, Row> {
    private static final long serialVersionUID = 1L;

    ToRow(Class<T> type) {
      super(type);
    }

    @Override
    public Row apply(T record) {
      return RECORDS.get(type).toRow(record);
    }
  }

  private static final class FromRow<T> extends Conversion<T>
      implements SerializableFunction<Row, T> {
    private static final long serialVersionUID = 1L;

    FromRow(Class<T> type) {
      super(type);
    }

    @Override
    public T apply(Row row) {
      return type.cast(RECORDS.get(type).fromRow(row));
    }
  }
}
