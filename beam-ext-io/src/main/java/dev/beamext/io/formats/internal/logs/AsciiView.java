package dev.beamext.io.formats.internal.logs;

import static java.nio.charset.StandardCharsets.US_ASCII;

/** ASCII bytes as characters, without a copy. */
final class AsciiView implements CharSequence {
  private byte[] bytes = {};
  private int from;
  private int length;

  AsciiView of(byte[] buffer, int start, int end) {
    bytes = buffer;
    from = start;
    length = end - start;
    return this;
  }

  @Override
  public int length() {
    return length;
  }

  @Override
  public char charAt(int index) {
    // The mask tells the compiler that no surrogate or other wide character can come.
    return (char) (bytes[from + index] & 0x7F);
  }

  @Override
  public String subSequence(int start, int end) {
    return new String(bytes, from + start, end - start, US_ASCII);
  }

  @Override
  public String toString() {
    return subSequence(0, length);
  }
}
