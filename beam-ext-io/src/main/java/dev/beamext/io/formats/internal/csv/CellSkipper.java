package dev.beamext.io.formats.internal.csv;

import dev.beamext.io.spi.Bytes;
import org.jspecify.annotations.Nullable;

/** Steps over unwanted cells by counting delimiters, eight bytes at a time. */
final class CellSkipper {
  private final long delimiters;
  private final long quotes;
  private final byte delimiter;

  /** How many delimiters the last {@link #skip} stepped over. */
  int skipped;

  private CellSkipper(Dialect dialect) {
    this.delimiter = dialect.delimiter[0];
    this.delimiters = Bytes.repeat(delimiter);
    this.quotes = Bytes.repeat(dialect.quote == Dialect.NONE ? (byte) '\n' : (byte) dialect.quote);
  }

  /** Null for a dialect in which a delimiter is more than one byte that stands for itself. */
  static @Nullable CellSkipper of(Dialect dialect) {
    return dialect.delimiter.length == 1 && dialect.escape == Dialect.NONE
        ? new CellSkipper(dialect)
        : null;
  }

  /**
   * Moves from a cell's start over up to {@code count} cells, and returns the start of the cell
   * that it reaches. It stops short at one that has a quote or ends the line.
   */
  int skip(byte[] bytes, int start, int count) {
    int left = count;
    for (int i = start; ; i += 8) {
      long word = Bytes.word(bytes, i);
      long found = Bytes.matches(word, delimiters);
      long stops = Bytes.firstMatch(word, quotes) | Bytes.firstLineBreak(word);
      if (stops == 0 && Long.bitCount(found) < left) {
        left -= Long.bitCount(found);
        continue;
      }
      found &= (stops & -stops) - 1;
      if (Long.bitCount(found) < left) {
        skipped = count - left + Long.bitCount(found);
        return cellStart(bytes, start, i + Bytes.offset(stops));
      }
      for (; left > 1; left--) {
        found &= found - 1;
      }
      skipped = count;
      return i + Bytes.offset(found) + 1;
    }
  }

  private int cellStart(byte[] bytes, int first, int within) {
    int i = within;
    while (i > first && bytes[i - 1] != delimiter) {
      i--;
    }
    return i;
  }
}
