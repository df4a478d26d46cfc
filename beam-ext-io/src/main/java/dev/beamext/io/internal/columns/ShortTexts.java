package dev.beamext.io.internal.columns;

import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import dev.beamext.io.spi.MalformedRecordException;
import org.jspecify.annotations.Nullable;

/**
 * The first few short values of a column, by their bytes. Many columns repeat a handful, such as a
 * status, and those then need no new string. Nothing is replaced, so other columns pay little.
 */
final class ShortTexts {
  static final int MAX_BYTES = 15;
  private static final int BITS = 6;

  private final long[] keys = new long[2 << BITS];
  private final @Nullable String[] texts = new String[1 << BITS];

  /** The text of at most {@link #MAX_BYTES} bytes, in an array that has 16 from {@code from} on. */
  String text(ByteInput in, byte[] bytes, int from, int to) throws MalformedRecordException {
    int length = to - from;
    long isLong = -(length >>> 3);
    long partial = (1L << (8 * length)) - 1;
    long first = Bytes.word(bytes, from) & (partial | isLong);
    long second = (Bytes.word(bytes, from + 8) & partial & isLong) | ((long) length << 56);
    int slot = (int) (((first + second) * 0x9E3779B97F4A7C15L) >>> (64 - BITS));
    String known = texts[slot];
    if (known != null && keys[2 * slot] == first && keys[2 * slot + 1] == second) {
      return known;
    }
    String text = in.text(bytes, from, to);
    if (known == null) {
      texts[slot] = text;
      keys[2 * slot] = first;
      keys[2 * slot + 1] = second;
    }
    return text;
  }
}
