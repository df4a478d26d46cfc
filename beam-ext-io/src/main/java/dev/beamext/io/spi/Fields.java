package dev.beamext.io.spi;

import org.jspecify.annotations.Nullable;

/** The named cells of a record, or of an object nested in one. */
public interface Fields {
  /**
   * The cell for a name that the record itself carries, as a JSON key or an XML element; null if
   * the read does not want it. Call it for each occurrence, and set the cell before the next call.
   * A name may occur twice only if its cell takes a list.
   */
  @Nullable Cell cell(String name);
}
