package dev.beamext.io.spi;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A bad record that the reader has stepped over. It goes to the read's error handler, with the
 * bytes from the last claim to the input's position; without a handler it fails the job.
 *
 * <p>It has no stack trace, because a file may hold millions.
 */
public final class MalformedRecordException extends IOException {
  private static final long serialVersionUID = 1L;

  private final @Nullable String column;
  private final String reason;

  /** A record that is bad as a whole. */
  public MalformedRecordException(String reason) {
    this(null, reason);
  }

  /** A record that is bad in one column, if that is not null. */
  public MalformedRecordException(@Nullable String column, String reason) {
    super(reason);
    this.column = column;
    this.reason = reason;
  }

  /** The column at fault, if there is one. */
  public @Nullable String column() {
    return column;
  }

  /** What is wrong, and how to mend it. */
  public String reason() {
    return reason;
  }

  @Override
  @SuppressWarnings("UnsynchronizedOverridesSynchronized") // It touches no state.
  public Throwable fillInStackTrace() {
    return this;
  }
}
