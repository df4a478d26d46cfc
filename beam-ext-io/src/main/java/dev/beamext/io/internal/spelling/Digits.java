package dev.beamext.io.internal.spelling;

import dev.beamext.io.spi.Bytes;
import java.util.stream.LongStream;

/** Reads the ASCII digits at the start of an eight-byte word, without a branch. */
public final class Digits {
  private static final long[] POWERS = LongStream.iterate(1, n -> n * 10).limit(19).toArray();

  private Digits() {}

  /** How many digits the word starts with. */
  public static int count(long word) {
    long values = word ^ 0x3030303030303030L;
    return Bytes.offset(((values + 0x7676767676767676L) | values) & 0x8080808080808080L);
  }

  /** The number that the word's first {@code count} digits spell; {@code count} is 1 to 8. */
  public static long value(long word, int count) {
    long digits = (word << (64 - 8 * count)) & 0x0F0F0F0F0F0F0F0FL;
    long pairs = ((digits * 2561) >>> 8) & 0x00FF00FF00FF00FFL;
    long quads = ((pairs * 6553601) >>> 16) & 0x0000FFFF0000FFFFL;
    return (quads * 42949672960001L) >>> 32;
  }

  /** How many digits lie at {@code from}; 24 stands for any more. */
  public static int count(byte[] bytes, int from) {
    int total = 0;
    int count;
    do {
      count = count(Bytes.word(bytes, from + total));
      total += count;
    } while (count == 8 && total < 24);
    return total;
  }

  /** The number that {@code count} digits at {@code from} spell; {@code count} is at most 18. */
  public static long value(byte[] bytes, int from, int count) {
    long value = 0;
    for (int done = 0; done < count; done += 8) {
      int part = Math.min(8, count - done);
      value = value * POWERS[part] + value(Bytes.word(bytes, from + done), part);
    }
    return value;
  }

  /** Ten to a power from 0 to 18. */
  public static long tenTo(int exponent) {
    return POWERS[exponent];
  }

  /** 1 for a minus sign and otherwise 0. Signs are too random for a branch. */
  public static int minus(byte first) {
    return (((first & 0xFF) ^ '-') - 1) >>> 31;
  }

  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}
