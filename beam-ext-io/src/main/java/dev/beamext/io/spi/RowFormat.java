package dev.beamext.io.spi;

import java.io.IOException;
import java.io.Serializable;

/**
 * A file type whose records have named cells. It hands them over as it finds them; matching names,
 * types, inference and bad values are the framework's job.
 *
 * <pre>{@code
 * RowFormat pairs = (in, columns) -> {
 *   in.seekRange(Boundary.afterLineBreak());
 *   return () -> {
 *     if (!in.tryClaim()) {
 *       return false;
 *     }
 *     for (String pair : in.readLine().split(" ", -1)) {
 *       String[] parts = pair.split("=", 2);
 *       Cell cell = columns.cell(parts[0]);
 *       if (cell != null && parts.length == 2) {
 *         cell.setText(parts[1]);
 *       }
 *     }
 *     return true;
 *   };
 * };
 * }</pre>
 */
@FunctionalInterface
public interface RowFormat extends Serializable {
  /** Starts reading one range of one file, as {@link RecordFormat#open} does. */
  RowReader open(RecordInput in, Columns columns) throws IOException;

  /** See {@link RecordFormat#isSplittable}. */
  default boolean isSplittable() {
    return true;
  }

  /** Whether the file itself marks numbers and booleans, so that inference leaves text as text. */
  default boolean marksTypes() {
    return false;
  }
}
