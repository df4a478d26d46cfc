package dev.beamext.io.spi;

import java.io.Closeable;
import java.io.IOException;

/** The rows of one range, in file order. It follows the rules of {@link RecordReader}. */
@FunctionalInterface
public interface RowReader extends Closeable {
  /** Sets the next record's cells, which all start as null. Returns false after the last record. */
  boolean read() throws IOException;

  /** Releases what the format itself opened. The framework closes the input. */
  @Override
  default void close() throws IOException {}
}
