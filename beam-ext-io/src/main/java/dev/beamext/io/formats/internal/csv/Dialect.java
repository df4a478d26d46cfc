package dev.beamext.io.formats.internal.csv;

import dev.beamext.io.spi.Bytes;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The bytes that mean something in one file, and the tokenizer's states. {@link CellScanner} reads
 * by these bytes, and {@link CsvBoundary} steps through these states.
 */
final class Dialect {
  /** Equals no byte. */
  static final int NONE = 256;

  /** Between records. No byte is illegal in any state. */
  static final int RECORD_START = 0;

  static final int QUOTED = 1;
  static final int QUOTED_ESCAPE = 2;
  private static final int CLOSED = 3;
  private static final int CELL_START = 4;
  private static final int PLAIN_ESCAPE = 5;
  private static final int COMMENT = 6;

  /** In unquoted text. The states above it count the bytes of the delimiter just seen. */
  private static final int PLAIN = 7;

  final byte[] delimiter;
  final int quote;
  final int escape;
  final int comment;

  /** What may stand between a delimiter and an opening quote. */
  final int padding;

  Dialect(CsvOptions options, byte[] delimiter) {
    this.delimiter = delimiter;
    this.quote = orNone(options.quote());
    this.escape = orNone(options.escape()) == quote ? NONE : orNone(options.escape());
    this.comment = orNone(options.comment());
    this.padding = delimiter[0] == ' ' ? NONE : ' ';
  }

  private static int orNone(@Nullable Character mark) {
    return mark == null ? NONE : mark;
  }

  /** Whether a line break may lie within a record. */
  boolean hidesLineBreaks() {
    return quote != NONE || escape != NONE;
  }

  /** The states that this dialect can be in. */
  int[] states() {
    return IntStream.range(0, PLAIN + delimiter.length)
        .filter(
            state ->
                quote != NONE || (state != QUOTED && state != QUOTED_ESCAPE && state != CLOSED))
        .filter(state -> escape != NONE || (state != QUOTED_ESCAPE && state != PLAIN_ESCAPE))
        .filter(state -> comment != NONE || state != COMMENT)
        .toArray();
  }

  /** Whether only a quote or an escape can keep the next line break from ending the record. */
  static boolean isOutsideQuotes(int state) {
    return state != QUOTED && state != QUOTED_ESCAPE && state != PLAIN_ESCAPE;
  }

  int step(int state, byte next) {
    switch (state) {
      case QUOTED:
        return next == quote ? CLOSED : next == escape ? QUOTED_ESCAPE : QUOTED;
      case QUOTED_ESCAPE:
        return QUOTED;
      case PLAIN_ESCAPE:
        return PLAIN;
      case COMMENT:
        return Bytes.isLineBreak(next) ? RECORD_START : COMMENT;
      case CLOSED:
        return next == quote ? QUOTED : stepPlain(0, next);
      case RECORD_START:
        return next == comment ? COMMENT : step(CELL_START, next);
      case CELL_START:
        return next == quote ? QUOTED : next == padding ? CELL_START : stepPlain(0, next);
      default:
        return stepPlain(state - PLAIN, next);
    }
  }

  private int stepPlain(int matched, byte next) {
    if (Bytes.isLineBreak(next) || next == escape) {
      return next == escape ? PLAIN_ESCAPE : RECORD_START;
    }
    // The longest start of the delimiter that ends here.
    for (int length = matched; length >= 0; length--) {
      if (delimiter[length] == next
          && Arrays.equals(delimiter, 0, length, delimiter, matched - length, matched)) {
        return length + 1 == delimiter.length ? CELL_START : PLAIN + length + 1;
      }
    }
    return PLAIN;
  }

  /** The index of the first quote or escape in {@code [from, to)}, or {@code to}. */
  int indexOfQuoteOrEscape(byte[] bytes, int from, int to) {
    return Bytes.indexOf(
        bytes,
        from,
        to,
        (byte) (quote == NONE ? escape : quote),
        (byte) (escape == NONE ? quote : escape));
  }
}
