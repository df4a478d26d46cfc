package dev.beamext.io.internal.columns;

import org.jspecify.annotations.Nullable;

/** The array that a row's or list's cells are now writing to. */
class Slots {
  @Nullable Object[] values = new Object[0];
}
