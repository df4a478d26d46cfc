package dev.beamext.io.formats.internal.xml;

import dev.beamext.io.formats.internal.text.Ascii;
import java.io.InputStream;

/** Lends the parser one stretch of bytes at a time. If it asks for more, the stream has ended. */
final class Feed extends InputStream {
  private byte[] bytes = new byte[0];
  private int index;
  private int limit;
  private boolean onlyAscii;

  /** How many bytes the parser has taken, over all stretches. */
  private long taken;

  /** With {@code onlyAscii} the array must be padded, and the stretch ends at any other byte. */
  void lend(byte[] next, int from, int to, boolean onlyAscii) {
    this.onlyAscii = onlyAscii;
    bytes = next;
    index = from;
    limit = to;
  }

  /** The index after the last byte that the parser has taken. */
  int index() {
    return index;
  }

  /** The index in the present stretch's array of an offset as the parser counts it. */
  int indexOf(long offset) {
    return index - (int) (taken - offset);
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int from, int count) {
    int end = Math.min(index + count, limit);
    int length = (onlyAscii ? Ascii.end(bytes, index, end) : end) - index;
    if (length <= 0) {
      return -1;
    }
    System.arraycopy(bytes, index, into, from, length);
    index += length;
    taken += length;
    return length;
  }
}
