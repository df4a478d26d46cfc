package dev.beamext.io.formats.internal.json;

import dev.beamext.io.formats.internal.text.Ascii;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import java.io.IOException;

/**
 * Where JSON's tokens end. Every search stops at the line feed that follows an input's bytes, so
 * none tests for the limit.
 */
final class Tokens {
  private static final long HIGH_BITS = 0x8080808080808080L;

  /** A word that starts with {@code true}, {@code false} or {@code null}. */
  static final long TRUE = 0x65757274L;

  static final long FALSE = 0x65736C6166L;
  static final long NULL = 0x6C6C756EL;

  private Tokens() {}

  /** The index after any spaces and tabs. */
  static int endOfBlanks(byte[] bytes, int from) {
    int i = from;
    while (bytes[i] == ' ' || bytes[i] == '\t') {
      i++;
    }
    return i;
  }

  /** Moves over white space, and returns the next byte without taking it; -1 at the end. */
  static int peek(ByteInput in) throws IOException {
    do {
      byte[] bytes = in.buffer();
      for (int i = in.index(), limit = in.limit(); i < limit; i++) {
        if (!Ascii.isSpace(bytes[i])) {
          in.setIndex(i);
          return bytes[i] & 0xFF;
        }
      }
      in.setIndex(in.limit());
    } while (in.fill());
    return -1;
  }

  /** The index of the next quote, backslash or control character. */
  static int endOfPlainText(byte[] bytes, int from) {
    for (int i = from; ; i += 8) {
      long word = Bytes.word(bytes, i);
      // Flipping one bit puts the quote right above the control characters.
      long quoteOrControl = (word ^ 0x0202020202020202L) - 0x2121212121212121L;
      long backslash = (word ^ 0x5C5C5C5C5C5C5C5CL) - 0x0101010101010101L;
      long found = (quoteOrControl | backslash) & ~word & HIGH_BITS;
      if (found != 0) {
        return i + Bytes.offset(found);
      }
    }
  }

  static int endOfLiteral(byte[] bytes, int from, long literal, int length) throws SyntaxFault {
    int same = Bytes.offset(Bytes.word(bytes, from) ^ literal);
    if (same < length) {
      throw SyntaxFault.expected("a value", bytes[from + same] == '\n' ? from + same : from);
    }
    return from + length;
  }

  static int endOfNumber(byte[] bytes, int from) throws SyntaxFault {
    // Signs are too random for a branch.
    int start = from + ((((bytes[from] & 0xFF) ^ '-') - 1) >>> 31);
    if ((Bytes.word(bytes, start) & 0xF0FF) == 0x3030) {
      throw SyntaxFault.expected("no zero at the start of a number", start);
    }
    int end = endOfDigits(bytes, start, "a value");
    if (bytes[end] == '.') {
      end = endOfDigits(bytes, end + 1, "a digit");
    }
    if ((bytes[end] | 0x20) == 'e') {
      boolean signed = bytes[end + 1] == '-' || bytes[end + 1] == '+';
      end = endOfDigits(bytes, end + (signed ? 2 : 1), "a digit");
    }
    return end;
  }

  private static int endOfDigits(byte[] bytes, int from, String expected) throws SyntaxFault {
    int end = from;
    int count;
    do {
      long values = Bytes.word(bytes, end) ^ 0x3030303030303030L;
      count = Bytes.offset(((values + 0x7676767676767676L) | values) & HIGH_BITS);
      end += count;
    } while (count == 8);
    if (end == from) {
      throw SyntaxFault.expected(expected, from);
    }
    return end;
  }
}
