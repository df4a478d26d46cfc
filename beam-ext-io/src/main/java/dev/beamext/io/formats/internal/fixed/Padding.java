package dev.beamext.io.formats.internal.fixed;

import dev.beamext.io.spi.Bytes;

/** Steps over the spaces around a value, eight at a time. */
final class Padding {
  private static final long SPACES = Bytes.repeat((byte) ' ');

  /** DOS tools end a text file with this. */
  private static final byte END_OF_FILE = 0x1A;

  private Padding() {}

  /** The index of the first byte from {@code from} that is no space; {@code to} or more if none. */
  static int valueStart(byte[] bytes, int from, int to) {
    for (int i = from; i < to; i += 8) {
      long others = Bytes.word(bytes, i) ^ SPACES;
      if (others != 0) {
        return i + Bytes.offset(others);
      }
    }
    return to;
  }

  /** The index after the last byte before {@code to} that is no space, which must exist. */
  static int valueEnd(byte[] bytes, int to) {
    int end = to;
    for (; end >= 8; end -= 8) {
      long others = Bytes.word(bytes, end - 8) ^ SPACES;
      if (others != 0) {
        return end - (Long.numberOfLeadingZeros(others) >>> 3);
      }
    }
    while (bytes[end - 1] == ' ') {
      end--;
    }
    return end;
  }

  /** Whether these bytes hold nothing that a person would see. */
  static boolean isBlank(byte[] bytes, int from, int to) {
    for (int i = valueStart(bytes, from, to); i < to; i++) {
      byte b = bytes[i];
      if (b != ' ' && (b < '\t' || b > '\r') && b != END_OF_FILE) {
        return false;
      }
    }
    return true;
  }
}
