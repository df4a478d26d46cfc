package dev.beamext.io.internal.columns;

import dev.beamext.io.internal.ranges.RangeInput;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RecordReader;
import dev.beamext.io.spi.RowFormat;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.Schema.Field;
import org.apache.beam.sdk.transforms.SerializableFunction;
import org.apache.beam.sdk.values.Row;
import org.jspecify.annotations.Nullable;

/** A {@link RowFormat} and a schema, as a format whose records are typed. */
public final class RowsFormat implements RecordFormat<Object> {
  private static final long serialVersionUID = 1L;

  private final RowFormat format;
  private final Schema schema;
  private final ColumnOptions options;
  private final @Nullable SerializableFunction<Row, ?> fromRow;

  /** Built once, as it would take a good part of the time for a small file. */
  private transient volatile @Nullable NameIndex sharedNames;

  /** Throws {@code IllegalArgumentException} if the options or types cannot be read. */
  public RowsFormat(
      RowFormat format,
      Schema schema,
      ColumnOptions options,
      @Nullable SerializableFunction<Row, ?> fromRow) {
    this.format = format;
    this.schema = schema;
    this.options = options;
    this.fromRow = fromRow;
    schema.getFields().forEach(field -> CellTypes.check(field.getType(), field.getName()));
    options.optionalColumns().forEach(name -> checkOptional(schema, name));
    options.aliases().values().forEach(name -> field(schema, name, "withAlias"));
  }

  private static void checkOptional(Schema schema, String name) {
    if (!CellTypes.isNullable(field(schema, name, "withOptionalColumns").getType())) {
      throw new IllegalArgumentException("The optional column \"" + name + "\" must be nullable");
    }
  }

  private static Field field(Schema schema, String name, String option) {
    if (!schema.hasField(name)) {
      throw new IllegalArgumentException(
          option + " names \"" + name + "\", but the schema has only " + schema.getFieldNames());
    }
    return schema.getField(name);
  }

  @Override
  public RecordReader<Object> open(RecordInput in) throws IOException {
    RangeInput range = (RangeInput) in;
    Conventions.Surveyor surveyor =
        survey ->
            range.reread(again -> open((RangeInput) again, new Conventions(options, survey), null));
    return open(range, new Conventions(options, surveyor), fromRow);
  }

  private RecordReader<Object> open(
      RangeInput in, Conventions conventions, @Nullable SerializableFunction<Row, ?> convert)
      throws IOException {
    NameIndex names = sharedNames;
    if (names == null) {
      names = new NameIndex(schema, options.aliases());
      sharedNames = names;
    }
    RowColumns columns = new RowColumns(schema, names, new Reading(in, options, conventions));
    RowReader rows = format.open(in, columns);
    return new RecordReader<>() {
      @Override
      public @Nullable Object read() throws IOException {
        columns.clear();
        if (!rows.read()) {
          return null;
        }
        Object row = columns.finish();
        return convert != null && row instanceof Row ? convert.apply((Row) row) : row;
      }

      @Override
      public void close() throws IOException {
        rows.close();
      }
    };
  }

  @Override
  public boolean isSplittable() {
    return format.isSplittable();
  }
}
