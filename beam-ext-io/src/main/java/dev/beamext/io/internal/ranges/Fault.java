package dev.beamext.io.internal.ranges;

import dev.beamext.io.spi.UnreadableFileException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A bad record on its way to the error handler. */
public final class Fault {
  public final String file;
  public final long offset;
  public final @Nullable String column;
  public final String reason;
  public final byte[] raw;

  public Fault(String file, long offset, @Nullable String column, String reason, byte[] raw) {
    this.file = file;
    this.offset = offset;
    this.column = column;
    this.reason = reason;
    this.raw = raw;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Fault)) {
      return false;
    }
    Fault that = (Fault) other;
    return file.equals(that.file)
        && offset == that.offset
        && Objects.equals(column, that.column)
        && reason.equals(that.reason)
        && Arrays.equals(raw, that.raw);
  }

  @Override
  public int hashCode() {
    return Objects.hash(file, offset);
  }

  @Override
  public String toString() {
    return new UnreadableFileException(file, offset, column, reason).getMessage() + "";
  }
}
