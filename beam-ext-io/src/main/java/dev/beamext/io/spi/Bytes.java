package dev.beamext.io.spi;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Searches bytes eight at a time. Each search may read up to seven bytes past where it stops, which
 * the buffer of a {@link ByteInput} allows.
 */
public final class Bytes {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7F7F7F7F7F7F7F7FL;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private Bytes() {}

  /** The eight bytes at {@code index}, the first of them in the lowest bits. */
  public static long word(byte[] bytes, int index) {
    return (long) WORDS.get(bytes, index);
  }

  /** A word of eight times this byte. */
  public static long repeat(byte value) {
    return (value & 0xFFL) * ONES;
  }

  /** The high bit of every byte in which the two words are equal. */
  public static long matches(long word, long repeated) {
    long difference = word ^ repeated;
    return ~(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
  }

  /** Like {@link #matches} and cheaper, but only its lowest bit is sure to be a match. */
  public static long firstMatch(long word, long repeated) {
    long difference = word ^ repeated;
    return (difference - ONES) & ~difference & HIGH_BITS;
  }

  /** The {@link #firstMatch} of LF or CR. */
  public static long firstLineBreak(long word) {
    return firstMatch(word, '\n' * ONES) | firstMatch(word, '\r' * ONES);
  }

  /** Which byte of its word the lowest match is; 8 if there is none. */
  public static int offset(long matches) {
    return Long.numberOfTrailingZeros(matches) >>> 3;
  }

  /** Whether this is LF or CR. */
  public static boolean isLineBreak(byte value) {
    return value == '\n' || value == '\r';
  }

  /** The index of the next LF or CR, which must exist, as it does at an input's limit. */
  public static int indexOfLineBreak(byte[] bytes, int from) {
    for (int i = from; ; i += 8) {
      long found = firstLineBreak(word(bytes, i));
      if (found != 0) {
        return i + offset(found);
      }
    }
  }

  /** The index of the first {@code value} in {@code [from, to)}, or {@code to}. */
  public static int indexOf(byte[] bytes, int from, int to, byte value) {
    long repeated = repeat(value);
    for (int i = from; i < to; i += 8) {
      long found = firstMatch(word(bytes, i), repeated);
      if (found != 0) {
        return Math.min(i + offset(found), to);
      }
    }
    return to;
  }

  /** The index of the first of either byte in {@code [from, to)}, or {@code to}. */
  public static int indexOf(byte[] bytes, int from, int to, byte one, byte other) {
    if (one == other) {
      return indexOf(bytes, from, to, one);
    }
    long ones = repeat(one);
    long others = repeat(other);
    for (int i = from; i < to; i += 8) {
      long word = word(bytes, i);
      long found = firstMatch(word, ones) | firstMatch(word, others);
      if (found != 0) {
        return Math.min(i + offset(found), to);
      }
    }
    return to;
  }

  /** The index of the first whole {@code marker} in {@code [from, to)}, or {@code to}. */
  public static int indexOf(byte[] bytes, int from, int to, byte[] marker) {
    int i = indexOf(bytes, from, to, marker[0]);
    while (i < to && !startsWith(bytes, i, to, marker)) {
      i = indexOf(bytes, i + 1, to, marker[0]);
    }
    return i;
  }

  /** Whether {@code bytes[from..to)} starts with {@code prefix}. */
  public static boolean startsWith(byte[] bytes, int from, int to, byte[] prefix) {
    if (to - from < prefix.length) {
      return false;
    }
    for (int i = 0; i < prefix.length; i++) {
      if (bytes[from + i] != prefix[i]) {
        return false;
      }
    }
    return true;
  }
}
