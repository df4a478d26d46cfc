package dev.beamext.io.spi;

import java.io.IOException;
import java.io.Serializable;

/**
 * A file type. The framework matches, splits, decompresses and buffers; the format finds records.
 *
 * <pre>{@code
 * RecordFormat<String> lines = in -> {
 *   in.seekRange(Boundary.afterLineBreak());
 *   return () -> in.tryClaim() ? in.readLine() : null;
 * };
 * }</pre>
 *
 * <p>A format that implements Beam's {@code HasDisplayData} adds its items to the read's.
 *
 * @param <T> the type of a record
 */
@FunctionalInterface
public interface RecordFormat<T> extends Serializable {
  /**
   * Starts reading one range of one file. The input stands at the file's first byte, so every range
   * can read a header; {@link RecordInput#seekRange} then jumps to the range's own first record. A
   * format that does not call it here is read whole, once.
   */
  RecordReader<T> open(RecordInput in) throws IOException;

  /** False saves planning and opening ranges for a format that never seeks to one. */
  default boolean isSplittable() {
    return true;
  }
}
