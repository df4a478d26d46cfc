package dev.beamext.io.internal.columns;

import static java.util.Objects.requireNonNull;

import dev.beamext.io.spi.Fields;
import java.util.Map;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.jspecify.annotations.Nullable;

/** ROW. It puts the array of its fields, which becomes a row at the record's end. */
final class ObjectCell extends TypedCell {
  private final RowFields fields;

  ObjectCell(Reading reading, String path, FieldType type) {
    super(reading, path, type, Shape.OBJECT);
    Schema schema = requireNonNull(type.getRowSchema());
    this.fields = new RowFields(schema, new NameIndex(schema, Map.of()), path + ".", reading);
  }

  @Override
  public Fields setObject() {
    fields.start();
    put(fields.values);
    return fields;
  }

  @Override
  boolean needsFinish() {
    return true;
  }

  @Override
  @Nullable Object finish(@Nullable Object value) {
    return value == null ? super.finish(null) : fields.toRow((Object[]) value);
  }
}
