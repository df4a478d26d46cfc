package dev.beamext.io.formats.internal.fixed;

import dev.beamext.io.spi.Bytes;

/** Counts the characters in a padded buffer of UTF-8, eight bytes at a time. */
final class Utf8 {
  private static final long HIGH_BITS = Bytes.repeat((byte) 0x80);

  private Utf8() {}

  /** The high bit of each byte that goes on with a character. */
  private static long continuations(long word) {
    return word & ~(word << 1) & HIGH_BITS;
  }

  /** The word at {@code index}, with zeros from {@code to} on. */
  private static long wordBefore(byte[] bytes, int index, int to) {
    long word = Bytes.word(bytes, index);
    return to - index >= 8 ? word : word & ((1L << (8 * (to - index))) - 1);
  }

  /** The index after so many characters. From {@code to} on, each byte counts as one. */
  static int skip(byte[] bytes, int from, int to, int count) {
    int left = count;
    int i = from;
    for (; i < to; i += 8) {
      long starts = continuations(wordBefore(bytes, i, to)) ^ HIGH_BITS;
      if (Long.bitCount(starts) > left) {
        for (; left > 0; left--) {
          starts &= starts - 1;
        }
        return i + Bytes.offset(starts);
      }
      left -= Long.bitCount(starts);
    }
    return i + left;
  }

  /** Whether each character has as many bytes as its first one announces. */
  static boolean isCountable(byte[] bytes, int from, int to) {
    long faults = 0;
    long due = 0;
    for (int i = from; i < to; i += 8) {
      long word = wordBefore(bytes, i, to);
      long two = word & (word << 1) & HIGH_BITS;
      long three = two & (word << 2);
      long four = three & (word << 3);
      faults |= (due | two << 8 | three << 16 | four << 24) ^ continuations(word);
      faults |= four & (word << 4);
      due = two >>> 56 | three >>> 48 | four >>> 40;
    }
    return (faults | due) == 0;
  }
}
