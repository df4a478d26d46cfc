package dev.beamext.io.formats.internal.csv;

import dev.beamext.io.spi.Bytes;
import java.util.Arrays;

/**
 * Finds one cell and its text. It works on a padded array with a line feed at its limit; a cell
 * that ends there may go on in bytes that are not yet buffered.
 */
final class CellScanner {
  private final Dialect dialect;
  private final byte[] delimiter;
  private final long delimiters;
  private final long escapes;
  private final boolean hasEscape;
  private byte[] unescaped = new byte[256];

  /** The last cell's text is {@code text[from..to)}, unless {@link #copied}. */
  int from;

  int to;

  /** Whether the text had marks to remove, and so lies in an array of its own. */
  boolean copied;

  boolean quoted;

  /** Whether the closing quote is followed by more than spaces. */
  boolean overrun;

  /** Whether the limit came before the closing quote. */
  boolean unclosed;

  CellScanner(Dialect dialect) {
    this.dialect = dialect;
    this.delimiter = dialect.delimiter;
    this.delimiters = Bytes.repeat(delimiter[0]);
    this.hasEscape = dialect.escape != Dialect.NONE;
    this.escapes = hasEscape ? Bytes.repeat((byte) dialect.escape) : delimiters;
  }

  /** The array that holds the last cell's text. */
  byte[] text(byte[] bytes) {
    return copied ? unescaped : bytes;
  }

  /**
   * Reads the cell at {@code start}, and returns the index of the delimiter or line break after it.
   */
  int scan(byte[] bytes, int start, int limit) {
    int first = start;
    while (bytes[first] == dialect.padding) {
      first++;
    }
    copied = false;
    overrun = false;
    quoted = bytes[first] == dialect.quote;
    if (quoted) {
      return scanQuoted(bytes, first + 1, limit);
    }
    int end = plainEnd(bytes, first, limit);
    from = start;
    to = end;
    if (hasEscape && dialect.indexOfQuoteOrEscape(bytes, start, end) < end) {
      unescape(bytes, start, end);
    }
    return end;
  }

  private int plainEnd(byte[] bytes, int start, int limit) {
    int i = start;
    while (true) {
      long word = Bytes.word(bytes, i);
      long found = Bytes.firstMatch(word, delimiters) | Bytes.firstLineBreak(word);
      if (hasEscape) {
        found |= Bytes.firstMatch(word, escapes);
      }
      if (found == 0) {
        i += 8;
        continue;
      }
      i += Bytes.offset(found);
      if ((delimiter.length == 1 && !hasEscape) || endsCell(bytes, i, limit)) {
        return i;
      }
      i = Math.min(i + (bytes[i] == dialect.escape ? 2 : 1), limit);
    }
  }

  /** Whether a delimiter or line break lies at {@code index}. */
  boolean endsCell(byte[] bytes, int index, int limit) {
    byte next = bytes[index];
    return next == delimiter[0]
        ? delimiter.length == 1 || Bytes.startsWith(bytes, index, limit, delimiter)
        : Bytes.isLineBreak(next);
  }

  private int scanQuoted(byte[] bytes, int start, int limit) {
    from = start;
    int kept = start;
    int length = 0;
    int i = dialect.indexOfQuoteOrEscape(bytes, start, limit);
    while (i < limit && (bytes[i] != dialect.quote || bytes[i + 1] == dialect.quote)) {
      if (isSpecial(bytes[i + 1])) {
        length = append(bytes, kept, i, length);
        kept = i + 1;
      }
      i = dialect.indexOfQuoteOrEscape(bytes, i + 2, limit);
    }
    to = i;
    if (kept > start) {
      setCopied(append(bytes, kept, i, length));
    }
    unclosed = i == limit;
    if (unclosed || endsCell(bytes, i + 1, limit)) {
      return Math.min(i + 1, limit);
    }
    int end = plainEnd(bytes, i + 1, limit);
    while (++i < end) {
      overrun |= bytes[i] != ' ';
    }
    return end;
  }

  private void unescape(byte[] bytes, int start, int end) {
    int kept = start;
    int length = 0;
    for (int i = start; i < end - 1; i++) {
      if (bytes[i] == dialect.escape && isSpecial(bytes[++i])) {
        length = append(bytes, kept, i - 1, length);
        kept = i;
      }
    }
    if (kept > start) {
      setCopied(append(bytes, kept, end, length));
    }
  }

  private boolean isSpecial(byte next) {
    return next == dialect.quote
        || next == dialect.escape
        || next == delimiter[0]
        || Bytes.isLineBreak(next);
  }

  private int append(byte[] bytes, int start, int end, int length) {
    int total = length + end - start;
    if (total > unescaped.length) {
      unescaped =
          Arrays.copyOf(unescaped, Math.max(total, unescaped.length + (unescaped.length >> 1)));
    }
    System.arraycopy(bytes, start, unescaped, length, end - start);
    return total;
  }

  private void setCopied(int length) {
    copied = true;
    from = 0;
    to = length;
  }

  /** The end of the line at {@code start} if it is a comment or has only blank cells; else -1. */
  int endOfNoRecord(byte[] bytes, int start, int limit) {
    if (bytes[start] == dialect.comment) {
      return Bytes.indexOfLineBreak(bytes, start);
    }
    int i = start;
    while (!Bytes.isLineBreak(bytes[i])) {
      if (endsCell(bytes, i, limit)) {
        i += delimiter.length;
      } else if (bytes[i] == ' ' || bytes[i] == '\t' || bytes[i] == 0x1A) {
        i++;
      } else {
        return -1;
      }
    }
    return i;
  }
}
