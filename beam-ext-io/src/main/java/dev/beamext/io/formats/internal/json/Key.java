package dev.beamext.io.formats.internal.json;

import dev.beamext.io.spi.Bytes;
import org.jspecify.annotations.Nullable;

/** A name at one place in a file's records, which remembers what came after it the last time. */
final class Key {
  /** The key of the object that holds this one; null for the record itself. */
  final @Nullable Key parent;

  final String name;

  /** How many bytes the file spells it with, quotes included. */
  final int length;

  /** The key that followed this one, and the one that its own object started with. */
  @Nullable Key next;

  @Nullable Key first;

  /** Whether {@link Keys} holds it. No other may be remembered, which bounds the memory. */
  boolean kept;

  /** The last object in which it was given a cell; 0 if there is none. */
  long takenIn;

  final int hash;
  private final long[] words;
  private final long lastMask;

  /** The first two words again, where the JIT can reach them without a loop. */
  private final long word0;

  private final long word1;
  private final long mask0;
  private final long mask1;

  Key(@Nullable Key parent, String name, int hash, byte[] bytes, int from, int length) {
    this.parent = parent;
    this.name = name;
    this.hash = hash;
    this.length = length;
    this.words = new long[Math.max(2, (length + 7) / 8)];
    for (int i = 0; 8 * i < length; i++) {
      words[i] = Bytes.word(bytes, from + 8 * i) & mask(length - 8 * i);
    }
    this.lastMask = mask(length - 8 * (words.length - 1));
    this.word0 = words[0];
    this.word1 = words[1];
    this.mask0 = mask(length);
    this.mask1 = mask(length - 8);
  }

  /** The place of a whole record. */
  static Key root() {
    Key root = new Key(null, "", 0, new byte[0], 0, 0);
    root.kept = true;
    return root;
  }

  /** Keeps so many of a word's first bytes. */
  static long mask(int bytes) {
    return bytes >= 8 ? -1L : (1L << (8 * Math.max(bytes, 0))) - 1;
  }

  /** Whether it is spelled at {@code from}. It holds no line feed, so never across the limit. */
  boolean isAt(byte[] bytes, int from) {
    long difference =
        ((Bytes.word(bytes, from) ^ word0) & mask0)
            | ((Bytes.word(bytes, from + 8) ^ word1) & mask1);
    return difference == 0 && (length <= 16 || restIsAt(bytes, from));
  }

  private boolean restIsAt(byte[] bytes, int from) {
    int last = words.length - 1;
    for (int i = 2; i < last; i++) {
      if (Bytes.word(bytes, from + 8 * i) != words[i]) {
        return false;
      }
    }
    return (Bytes.word(bytes, from + 8 * last) & lastMask) == words[last];
  }

  /** Its name after those of the objects around it; null for the record itself. */
  @Nullable String path() {
    if (parent == null) {
      return null;
    }
    String above = parent.path();
    return above == null ? name : above + "." + name;
  }
}
