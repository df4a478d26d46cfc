package dev.beamext.io.spi;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A fault in a file that ends the job. Its message names the file and the byte. */
public final class UnreadableFileException extends IOException {
  private static final long serialVersionUID = 1L;

  /** A fault at a byte of a file, in a column if that is not null. */
  public UnreadableFileException(String file, long offset, @Nullable String column, String reason) {
    super(
        file
            + ", byte "
            + offset
            + (column == null ? "" : ", column \"" + column + "\"")
            + ": "
            + reason);
  }
}
