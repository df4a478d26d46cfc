package dev.beamext.io.formats.internal.json;

import dev.beamext.io.formats.internal.text.Ascii;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import java.io.IOException;

/**
 * What a file's first value shows of its layout. Only a fixed window counts, so that every range
 * judges alike whatever its buffer holds.
 */
final class FirstValue {
  private static final int WINDOW = 1 << 16;

  /** Whether its syntax is right, as far as the window goes. */
  final boolean sound;

  final boolean spansLines;

  /** Whether it has a line to itself, and more follows. */
  final boolean isOneOfLines;

  final boolean isArrayOfObjects;

  /** Judges the value at the position, and stays there. */
  FirstValue(ByteInput in) throws IOException {
    int available = in.request(WINDOW);
    byte[] bytes = in.buffer();
    int start = in.index();
    int windowEnd = start + available;
    int end;
    boolean whole = true;
    try {
      end = new Parser(in, true).check();
    } catch (SyntaxFault fault) {
      end = fault.index;
      whole = false;
    }
    int lineEnd = Math.min(Bytes.indexOfLineBreak(bytes, start), windowEnd);
    int next = lineEnd;
    while (next < windowEnd && Ascii.isSpace(bytes[next])) {
      next++;
    }
    this.sound = whole || end >= start + WINDOW;
    this.spansLines = lineEnd < Math.min(end, windowEnd);
    this.isOneOfLines = whole && next < windowEnd && Tokens.endOfBlanks(bytes, end) == lineEnd;
    this.isArrayOfObjects =
        sound && bytes[start] == '[' && bytes[Tokens.endOfBlanks(bytes, start + 1)] == '{';
  }
}
