package dev.beamext.io.formats.internal.json;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.MalformedRecordException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Text that cannot be taken as it lies: a string with escapes, or JSON with white space. */
final class Rewriter {
  private static final String ESCAPES = "\"\\/bfnrt";
  private static final String ESCAPED = "\"\\/\b\f\n\r\t";

  private final ByteInput in;
  private final boolean isUtf8;
  private byte[] text = new byte[256];
  private int length;

  /** Whether the text is UTF-8 although the input is not, as an escape may name any character. */
  private boolean recoded;

  /** Why the text is no valid Unicode, which matters only if it is wanted. */
  private @Nullable MalformedRecordException invalid;

  Rewriter(ByteInput in) {
    this.in = in;
    this.isUtf8 = in.charset().equals(UTF_8);
  }

  /**
   * Takes a string's content, which starts at {@code from} and is plain up to {@code plainEnd}.
   *
   * @return the index of its closing quote
   */
  int unescape(byte[] bytes, int from, int plainEnd) throws SyntaxFault {
    start(!isUtf8);
    int i = plainEnd;
    append(bytes, from, i);
    while (bytes[i] == '\\') {
      int next = bytes[i + 1] == 'u' ? appendCodePoint(bytes, i) : appendEscaped(bytes, i);
      i = Tokens.endOfPlainText(bytes, next);
      append(bytes, next, i);
    }
    if (bytes[i] != '"') {
      throw SyntaxFault.expected("a closing quote, or an escape for a control character", i);
    }
    return i;
  }

  /** Takes valid JSON without the white space between its tokens. */
  void compact(byte[] bytes, int from, int to) {
    start(false);
    int kept = from;
    for (int i = from; i < to; i++) {
      if (bytes[i] == '"') {
        i = Tokens.endOfPlainText(bytes, i + 1);
        while (bytes[i] == '\\') {
          i = Tokens.endOfPlainText(bytes, i + 2);
        }
      } else if (bytes[i] <= ' ') {
        if (kept < i) {
          append(bytes, kept, i);
        }
        kept = i + 1;
      }
    }
    append(bytes, kept, to);
  }

  String text() throws MalformedRecordException {
    if (invalid != null) {
      throw invalid;
    }
    return recoded ? new String(text, 0, length, UTF_8) : in.text(text, 0, length);
  }

  private void start(boolean recode) {
    length = 0;
    recoded = recode;
    invalid = null;
  }

  private int appendEscaped(byte[] bytes, int backslash) throws SyntaxFault {
    int which = ESCAPES.indexOf(bytes[backslash + 1] & 0xFF);
    if (which < 0) {
      throw SyntaxFault.expected("one of \" \\ / b f n r t u after a backslash", backslash + 1);
    }
    text[length++] = (byte) ESCAPED.charAt(which);
    return backslash + 2;
  }

  private int appendCodePoint(byte[] bytes, int backslash) throws SyntaxFault {
    int end = backslash + 6;
    char unit = hex(bytes, backslash + 2);
    if (Character.isHighSurrogate(unit) && bytes[end] == '\\' && bytes[end + 1] == 'u') {
      char low = hex(bytes, end + 2);
      if (Character.isLowSurrogate(low)) {
        appendUtf8(Character.toCodePoint(unit, low));
        return end + 6;
      }
    }
    if (!Character.isSurrogate(unit)) {
      appendUtf8(unit);
    } else if (invalid == null) {
      // Beam's coders would write it as a question mark.
      invalid =
          new MalformedRecordException(
              new String(bytes, backslash, 6, US_ASCII) + " is only half of a surrogate pair.");
    }
    return end;
  }

  private static char hex(byte[] bytes, int from) throws SyntaxFault {
    int unit = 0;
    for (int i = from; i < from + 4; i++) {
      int digit = Character.digit(bytes[i] & 0xFF, 16);
      if (digit < 0) {
        throw SyntaxFault.expected("four hex digits after \\u", i);
      }
      unit = (unit << 4) | digit;
    }
    return (char) unit;
  }

  private void appendUtf8(int codePoint) {
    int following = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    int lead = following == 0 ? 0 : 0xFF80 >> following;
    text[length++] = (byte) (lead | (codePoint >> (6 * following)));
    for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
      text[length++] = (byte) (0x80 | ((codePoint >> shift) & 0x3F));
    }
  }

  private void append(byte[] bytes, int from, int to) {
    if (!recoded) {
      copy(bytes, from, to - from);
      return;
    }
    try {
      byte[] utf8 = in.text(bytes, from, to).getBytes(UTF_8);
      copy(utf8, 0, utf8.length);
    } catch (MalformedRecordException e) {
      invalid = e;
      length = 0;
    }
  }

  /** Leaves room for the one escape that may follow. */
  private void copy(byte[] bytes, int from, int count) {
    int needed = length + count + 4;
    if (needed > text.length) {
      text = Arrays.copyOf(text, Math.max(needed, text.length + text.length / 2));
    }
    System.arraycopy(bytes, from, text, length, count);
    length += count;
  }
}
