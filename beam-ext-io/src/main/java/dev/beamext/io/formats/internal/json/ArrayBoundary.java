package dev.beamext.io.formats.internal.json;

import dev.beamext.io.formats.internal.text.Ascii;
import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.ByteInput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first element of a top-level array after a cut.
 *
 * <p>It settles whether the cut is in a string, and then follows the brackets for one record limit.
 * That stretch must cross a point between records, so its outermost level is theirs. This holds for
 * sound files only; the seam check fails the others.
 */
final class ArrayBoundary implements Boundary {
  private static final String OUTSIDE_STRINGS = "[]{},: \t\r\n+-.0123456789eEtrufalsn";
  private static final String AFTER_STRING = "]},: \t\r\n";

  @Override
  public void align(ByteInput in) throws IOException {
    long cut = in.position();
    long start = backToToken(in);
    long until = start + in.maxRecordBytes() + 1;
    boolean nearFirst = in.rewind(in.maxRecordBytes()) < in.maxRecordBytes();
    in.seek(start);
    Boolean inString = nearFirst ? null : isInString(in, until);
    in.seek(start);
    long comma =
        inString == null ? commaFromFirstRecord(in, until) : outermostComma(in, until, inString);
    in.seek(Math.max(cut, comma < 0 ? in.position() : comma));
    Tokens.peek(in);
  }

  /**
   * Moves back over white space and one byte more, which may be the comma of an element that starts
   * at the cut, and then over backslashes, so that no escape is open.
   */
  private static long backToToken(ByteInput in) throws IOException {
    boolean passedToken = false;
    for (int step = 256; ; step = Math.min(2 * step, 1 << 16)) {
      int count = in.request((int) in.rewind(step));
      for (int i = in.index() + count; i > in.index(); i--) {
        byte before = in.buffer()[i - 1];
        if (passedToken && before != '\\') {
          in.setIndex(i);
          return in.position();
        }
        passedToken |= !Ascii.isSpace(before);
      }
      if (count < step) {
        return in.position();
      }
    }
  }

  /**
   * Each byte is inside a string by one guess and outside by the other, so the first that can be
   * only one of the two decides. Returns null if none does, as in {@code [",",",",","]}.
   */
  private static @Nullable Boolean isInString(ByteInput in, long until) throws IOException {
    boolean flipped = false;
    boolean afterQuote = false;
    boolean quoted = false;
    while (in.position() < until) {
      int next = in.read();
      if (next < ' ') {
        return flipped;
      }
      // A quote that is not followed as a closing one would be has opened a string.
      if ((afterQuote && AFTER_STRING.indexOf(next) < 0)
          || (next != '"' && OUTSIDE_STRINGS.indexOf(next) < 0)) {
        return !flipped;
      }
      afterQuote = next == '"';
      flipped ^= afterQuote;
      quoted |= afterQuote;
    }
    // No string is longer than a record.
    return quoted ? null : false;
  }

  /** The offset after the next comma between records, or -1 if the array ends first. */
  private static long commaFromFirstRecord(ByteInput in, long until) throws IOException {
    long start = in.position();
    in.rewind(Long.MAX_VALUE);
    Nesting nesting = new Nesting(false);
    if (nesting.skip(in, start, false) == Nesting.Stop.CLOSED) {
      return -1;
    }
    return nesting.skip(in, until, true) == Nesting.Stop.COMMA ? in.position() : -1;
  }

  /** Like {@link #commaFromFirstRecord}, for a position whose depth is unknown. */
  private static long outermostComma(ByteInput in, long until, boolean inString)
      throws IOException {
    Nesting nesting = new Nesting(inString);
    long comma = -1;
    long commaOneLevelIn = -1;
    while (true) {
      Nesting.Stop stop = nesting.skip(in, until, comma < 0);
      if (stop == Nesting.Stop.COMMA) {
        comma = in.position();
      } else if (stop == Nesting.Stop.CLOSED) {
        commaOneLevelIn = comma;
        comma = -1;
      } else {
        // A level with no comma in so long a stretch is the one outside the array.
        return comma >= 0 ? comma : commaOneLevelIn;
      }
    }
  }
}
