package dev.beamext.io.internal.columns;

import static java.util.Objects.requireNonNull;

import dev.beamext.io.spi.Cell;
import java.util.ArrayList;
import java.util.List;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.jspecify.annotations.Nullable;

/** ARRAY or ITERABLE. One that is absent and not nullable is empty. */
final class ListCell extends TypedCell {
  private final TypedCell element;

  ListCell(Reading reading, String path, FieldType type) {
    super(reading, path, type, Shape.LIST);
    this.element = CellTypes.cell(reading, path, requireNonNull(type.getCollectionElementType()));
  }

  @Override
  public void setList() {
    if (owner.values[slot] != null) {
      reading.fail(path, "the record has two values for it.");
    }
    put(new Items());
  }

  @Override
  public Cell addElement() {
    if (owner.values[slot] == null) {
      setList();
    }
    return ((Items) requireNonNull(owner.values[slot])).add(element);
  }

  @Override
  boolean needsFinish() {
    return true;
  }

  @Override
  @Nullable Object finish(@Nullable Object value) {
    if (value == null) {
      return isNullable() ? null : List.of();
    }
    Items items = (Items) value;
    List<@Nullable Object> list = new ArrayList<>(items.size);
    for (int i = 0; i < items.size; i++) {
      list.add(element.finishValue(items.values[i]));
    }
    return list;
  }
}
