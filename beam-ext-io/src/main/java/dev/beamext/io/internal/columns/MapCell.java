package dev.beamext.io.internal.columns;

import static java.util.Objects.requireNonNull;

import dev.beamext.io.spi.Fields;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.jspecify.annotations.Nullable;

/** MAP, from an object's names to its values. One that is absent and not nullable is empty. */
final class MapCell extends TypedCell {
  private final TypedCell keys;
  private final TypedCell values;

  MapCell(Reading reading, String path, FieldType type) {
    super(reading, path, type, Shape.OBJECT);
    this.keys = CellTypes.cell(reading, path, requireNonNull(type.getMapKeyType()));
    this.values = CellTypes.cell(reading, path, requireNonNull(type.getMapValueType()));
  }

  @Override
  public Fields setObject() {
    Items items = new Items();
    put(items);
    return name -> {
      try {
        items.add(keys).setText(name);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return items.add(values);
    };
  }

  @Override
  boolean needsFinish() {
    return true;
  }

  @Override
  @Nullable Object finish(@Nullable Object value) {
    if (value == null) {
      return isNullable() ? null : Map.of();
    }
    Items items = (Items) value;
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (int i = 0; i < items.size; i += 2) {
      Object key = keys.finishValue(items.values[i]);
      if (map.containsKey(key)) {
        reading.fail(path, "the key " + Reading.quote(String.valueOf(key)) + " occurs twice.");
      }
      map.put(key, values.finishValue(items.values[i + 1]));
    }
    return map;
  }
}
