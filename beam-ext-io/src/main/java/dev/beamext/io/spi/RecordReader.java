package dev.beamext.io.spi;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The records of one range, in file order.
 *
 * @param <T> the type of a record
 */
@FunctionalInterface
public interface RecordReader<T> extends Closeable {
  /**
   * Returns the next record, or null once {@link RecordInput#tryClaim} has refused. One claim may
   * give no record (a comment) or several (a block).
   *
   * @throws MalformedRecordException after stepping over a bad record; the read may go on
   * @throws IOException for anything else, which fails the bundle
   */
  @Nullable T read() throws IOException;

  /** Releases what the format itself opened. The framework closes the input. */
  @Override
  default void close() throws IOException {}
}
