package dev.beamext.io.formats.internal.text;

import dev.beamext.io.spi.Bytes;

/** Finds runs of ASCII, in which a byte is a character whatever the input's charset. */
public final class Ascii {
  private static final long HIGH_BITS = Bytes.repeat((byte) 0x80);

  private Ascii() {}

  /** The index of the first other byte in {@code [from, to)} of a padded buffer, or {@code to}. */
  public static int end(byte[] bytes, int from, int to) {
    for (int i = from; i < to; i += 8) {
      long high = Bytes.word(bytes, i) & HIGH_BITS;
      if (high != 0) {
        return Math.min(i + Bytes.offset(high), to);
      }
    }
    return to;
  }

  /** White space as JSON and XML define it. */
  public static boolean isSpace(byte value) {
    return value == ' ' || value == '\n' || value == '\r' || value == '\t';
  }
}
