package dev.beamext.examples.convert;

import dev.beamext.io.spi.UnreadableFileException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a user's mistake from a bug, through the exceptions that runners wrap around it. */
public final class UserErrors {
  private static final Pattern UNREADABLE =
      Pattern.compile(Pattern.quote(UnreadableFileException.class.getName()) + ": (.*)");

  private UserErrors() {}

  /** The one line to show for this failure; null if it is not the user's to mend. */
  public static @Nullable String describe(Throwable failure) {
    String message = null;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof OutOfMemoryError) {
        return "Memory ran out. " + DirectRunnerLimit.ADVICE;
      }
      // Flink hands a worker's exception back as text.
      Matcher unreadable = UNREADABLE.matcher(cause.toString());
      if (unreadable.find()) {
        return Flags.translate(unreadable.group(1));
      }
      if (message == null
          && (cause instanceof IllegalArgumentException
              || cause instanceof TooManyRejectsException)) {
        message = cause.getMessage();
      } else if (cause instanceof IOException) {
        message =
            cause.getMessage() + (cause instanceof AccessDeniedException ? ": access denied" : "");
      }
    }
    return message == null ? null : Flags.translate(message).replaceAll("\\s*\\R\\s*", " ");
  }
}
