package dev.beamext.io.formats.internal.json;

import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import java.io.IOException;

/** Follows strings and brackets through any amount of JSON, and checks nothing else. */
final class Nesting {
  /** Why a skip ended. */
  enum Stop {
    COMMA,
    /** A bracket closed the level; the one around it is the level from now on. */
    CLOSED,
    /** The given offset, or the file's end. */
    EXHAUSTED
  }

  private static final long QUOTES = Bytes.repeat((byte) '"');
  private static final long BACKSLASHES = Bytes.repeat((byte) '\\');
  private static final long OPENING = Bytes.repeat((byte) '{');
  private static final long CLOSING = Bytes.repeat((byte) '}');

  /** The bit that turns square brackets into braces. */
  private static final long CURL = Bytes.repeat((byte) 0x20);

  private boolean inString;
  private boolean escaped;

  /** How many brackets are open within the level. */
  private long depth;

  Nesting(boolean inString) {
    this.inString = inString;
  }

  /** Moves to just after the level's closing bracket or, if asked, its next comma. */
  Stop skip(ByteInput in, long until, boolean toComma) throws IOException {
    while (in.position() < until && !in.atEnd()) {
      byte[] bytes = in.buffer();
      int i = in.index();
      int to = i + (int) Math.min(in.limit() - i, until - in.position());
      while (i < to) {
        if (!escaped && !(toComma && depth == 0)) {
          i = skipFlatWords(bytes, i, to);
        }
        for (int end = Math.min(i + 8, to); i < end; ) {
          byte next = bytes[i++];
          if (step(next) || (next == ',' && toComma && depth == 0 && !inString)) {
            in.setIndex(i);
            return next == ',' ? Stop.COMMA : Stop.CLOSED;
          }
        }
      }
      in.setIndex(to);
    }
    return Stop.EXHAUSTED;
  }

  /** Where there is no bracket and no backslash, only the number of quotes matters. */
  private int skipFlatWords(byte[] bytes, int from, int to) {
    long quotes = 0;
    int i = from;
    for (; i + 8 <= to; i += 8) {
      long word = Bytes.word(bytes, i);
      long brackets =
          Bytes.firstMatch(word | CURL, OPENING) | Bytes.firstMatch(word | CURL, CLOSING);
      if ((brackets | Bytes.firstMatch(word, BACKSLASHES)) != 0) {
        break;
      }
      quotes ^= Bytes.matches(word, QUOTES);
    }
    inString ^= (Long.bitCount(quotes) & 1) != 0;
    return i;
  }

  /** Returns whether this byte closes the level. */
  private boolean step(byte next) {
    if (escaped) {
      escaped = false;
    } else if (next == '"') {
      inString = !inString;
    } else if (inString) {
      escaped = next == '\\';
    } else if ((next | 0x20) == '{') {
      depth++;
    } else if ((next | 0x20) == '}') {
      if (depth == 0) {
        return true;
      }
      depth--;
    }
    return false;
  }
}
