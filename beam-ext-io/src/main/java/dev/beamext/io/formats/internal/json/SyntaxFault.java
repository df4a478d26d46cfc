package dev.beamext.io.formats.internal.json;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import dev.beamext.io.spi.Columns;
import java.io.IOException;
import java.util.Locale;

/**
 * Where the parser stopped, and why. At the buffer's limit it may only mean that more is needed.
 */
final class SyntaxFault extends Exception {
  private static final long serialVersionUID = 1L;
  private static final int EXCERPT = 16;

  /** The place in the buffer of the first byte that cannot be. */
  final int index;

  private final String rule;

  private SyntaxFault(int index, String rule) {
    super(rule, null, false, false);
    this.index = index;
    this.rule = rule;
  }

  static SyntaxFault expected(String what, int index) {
    return new SyntaxFault(index, "the JSON should have " + what);
  }

  static SyntaxFault tooDeep(int index) {
    return new SyntaxFault(index, "JSON may be nested at most " + Columns.MAX_DEPTH + " deep");
  }

  /** Moves the input to the fault, and says what is wrong there. */
  String describe(ByteInput in) throws IOException {
    in.setIndex(index);
    return rule + ", but " + found(in) + ".";
  }

  private static String found(ByteInput in) throws IOException {
    int available = in.request(EXCERPT);
    byte[] bytes = in.buffer();
    int from = in.index();
    int count = 0;
    while (count < available && bytes[from + count] >= ' ') {
      count++;
    }
    if (count > 0) {
      return "it goes on with `" + new String(bytes, from, count, US_ASCII) + "`";
    }
    if (available == 0 || Bytes.isLineBreak(bytes[from])) {
      return available == 0 ? "the file ends" : "the line ends";
    }
    return String.format(Locale.ROOT, "it has the byte 0x%02X", bytes[from])
        + (bytes[from] == 0 ? " (if the file is UTF-16, say so with withCharset)" : "");
  }
}
