package dev.beamext.io.internal.columns;

import java.util.Arrays;

/** The elements of a list, or the keys and values of a map in turn, while they are read. */
final class Items extends Slots {
  int size;

  /** Appends null, and points {@code cell} at it. */
  TypedCell add(TypedCell cell) {
    if (size == values.length) {
      values = Arrays.copyOf(values, Math.max(4, 2 * size));
    }
    cell.owner = this;
    cell.slot = size++;
    return cell;
  }
}
