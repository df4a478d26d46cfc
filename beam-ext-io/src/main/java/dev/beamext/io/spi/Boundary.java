package dev.beamext.io.spi;

import java.io.IOException;
import java.util.function.Predicate;

/**
 * Finds where records start from an arbitrary byte of a file.
 *
 * <p>Each range checks that the boundary puts the next range exactly where its own last record
 * ended, so a wrong boundary fails the job; it does not lose or double records.
 */
@FunctionalInterface
public interface Boundary {
  /**
   * Moves the input from a cut to the first record that starts at or after it, or to the file's
   * end. The cut lies after the start of the first record. The search may {@link ByteInput#rewind}
   * as far as it needs, and look ahead by twice the record limit.
   */
  void align(ByteInput in) throws IOException;

  /** False skips the check, for a costly boundary that is proven exact on every input. */
  default boolean needsSeamCheck() {
    return true;
  }

  /** A record starts after each LF, CRLF or CR. */
  static Boundary afterLineBreak() {
    return in -> {
      in.rewind(1);
      in.setIndex(in.findLineEnd());
      in.skipLineBreak();
    };
  }

  /**
   * A record starts after each delimiter or sync marker, as a scan from left to right finds them.
   */
  static Boundary after(byte[] delimiter) {
    return new DelimiterBoundary(delimiter);
  }

  /** Every record takes {@code bytes} bytes. */
  static Boundary fixedSize(int bytes) {
    if (bytes <= 0) {
      throw new IllegalArgumentException("A record's size must be positive, but is " + bytes);
    }
    return in -> {
      long cut = in.position();
      long intoRecord = in.rewind(Long.MAX_VALUE) % bytes;
      in.seek(intoRecord == 0 ? cut : cut + bytes - intoRecord);
    };
  }

  /** A record starts at each line that passes the test. Invalid bytes reach it as U+FFFD. */
  static Boundary atLine(Predicate<String> startsRecord) {
    return in -> {
      afterLineBreak().align(in);
      while (!in.atEnd()) {
        int end = in.findLineEnd();
        if (startsRecord.test(
            new String(in.buffer(), in.index(), end - in.index(), in.charset()))) {
          return;
        }
        in.setIndex(end);
        in.skipLineBreak();
      }
    };
  }
}
