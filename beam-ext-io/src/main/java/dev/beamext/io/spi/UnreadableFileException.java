package dev.beamext.io.spi;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A fault in a file that ends the job. Its message names the file and the byte. */
public final class UnreadableFileException extends IOException {
  private static final long serialVersionUID = 1L;

  private final String reason;

  /** A fault at a byte of a file, in a column if that is not null. */
  public UnreadableFileException(String file, long offset, @Nullable String column, String reason) {
    this(file, "byte " + offset, column, reason);
  }

  /** A fault at a place that is no byte, such as a sheet's row. */
  public UnreadableFileException(
      String file, String place, @Nullable String column, String reason) {
    super(
        file
            + ", "
            + place
            + (column == null ? "" : ", column \"" + column + "\"")
            + ": "
            + reason);
    this.reason = reason;
  }

  /** What is wrong, without the file and place. */
  public String reason() {
    return reason;
  }
}
