package dev.beamext.io.formats.internal.json;

import dev.beamext.io.spi.Bytes;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The keys that a file has shown, by their bytes. Once it is crowded, it takes no more. */
final class Keys {
  private static final int BITS = 12;
  private static final int PROBES = 8;
  private static final int MAX_LENGTH = 160;

  private final @Nullable Key[] slots = new Key[1 << BITS];

  static int hash(Key parent, byte[] bytes, int from, int to) {
    long hash = parent.hash;
    for (int i = from; i < to; i += 8) {
      hash =
          (hash ^ (hash >>> 32) ^ (Bytes.word(bytes, i) & Key.mask(to - i))) * 0x9E3779B97F4A7C15L;
    }
    return (int) (hash >>> 32);
  }

  private static int slot(int hash, int probe) {
    return (hash + (probe << (32 - BITS))) >>> (32 - BITS);
  }

  @Nullable Key find(Key parent, int hash, byte[] bytes, int from) {
    for (int probe = 0; probe < PROBES; probe++) {
      Key key = slots[slot(hash, probe)];
      if (key == null || (key.hash == hash && key.parent == parent && key.isAt(bytes, from))) {
        return key;
      }
    }
    return null;
  }

  void offer(Key key) {
    for (int probe = 0; probe < PROBES && key.length <= MAX_LENGTH && !key.kept; probe++) {
      if (slots[slot(key.hash, probe)] == null) {
        slots[slot(key.hash, probe)] = key;
        key.kept = true;
      }
    }
  }

  /** Whether there are keys, and the read has wanted none of them. */
  boolean areAllUnwanted() {
    return Arrays.stream(slots).anyMatch(Objects::nonNull)
        && Arrays.stream(slots).noneMatch(key -> key != null && key.takenIn > 0);
  }
}
