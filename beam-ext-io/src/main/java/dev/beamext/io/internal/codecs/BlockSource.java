package dev.beamext.io.internal.codecs;

import static java.util.Objects.requireNonNull;

import dev.beamext.io.internal.bytes.ByteSource;
import java.io.IOException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The content of a file of blocks, which can be entered at any block.
 *
 * <p>How much content comes before a block is unknown until all of it has been decompressed. So
 * after a {@link #jumpTo} the source is adrift: positions lie beyond {@link #FAR}, and only their
 * differences mean anything, until {@link #locate} pays for the true ones.
 *
 * <p>Callers name a block by its stored offset, and the first block by 0.
 */
public final class BlockSource implements ByteSource {
  /** Stands for no block. */
  public static final long NONE = Blocks.NONE;

  /** About where positions lie after a jump. */
  public static final long FAR = 1L << 62;

  /** Thrown by a read, while adrift, that reaches back to the file's head. */
  public static final class AdriftException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public AdriftException() {
      super("A true offset is needed", null, false, false);
    }
  }

  private final Blocks blocks;
  private final long memory;

  /** The stored offsets of a run of recent blocks, by position. Of equals the last is not empty. */
  private NavigableMap<Long, Long> starts = new TreeMap<>();

  private long first = -1;
  private @Nullable Block block;
  private long blockPosition;

  /** Where {@link #block} stands; -1 before one is entered. */
  private long reached = -1;

  private long wanted;
  private boolean adrift;

  /** The last block of the file's head. */
  private long headEnd;

  /** It remembers the blocks of the last {@code memory} bytes of content. */
  BlockSource(Blocks blocks, long memory) {
    this.blocks = blocks;
    this.memory = memory;
  }

  /** Whether the head of a file of this size shows that ranges of it will find blocks. */
  public boolean hasShortBlocks(long fileSize) throws IOException {
    return blocks.areShort(fileSize);
  }

  /** About how far into the stored bytes the decompressing is. Any thread may ask. */
  public long progress() {
    return blocks.stored.progress();
  }

  private long first() throws IOException {
    if (first < 0) {
      first = blocks.first();
    }
    return first;
  }

  @Override
  public int read(byte[] into, int from, int count) throws IOException {
    if (reached != wanted) {
      approach();
      byte[] waste = new byte[(int) Math.min(wanted - reached, 1 << 16)];
      while (reached < wanted) {
        if (decompress(waste, 0, (int) Math.min(waste.length, wanted - reached)) < 0) {
          return -1;
        }
      }
    }
    int read = decompress(into, from, count);
    wanted = reached;
    return read;
  }

  /** Stands at or before the wanted position, as near to it as a known block allows. */
  private void approach() throws IOException {
    if (adrift) {
      reachBack();
    }
    Map.Entry<Long, Long> nearest = starts.floorEntry(wanted);
    if (nearest == null) {
      starts.clear();
      enter(first(), 0);
    } else if (reached < 0 || reached > wanted || nearest.getKey() > blockPosition) {
      enter(nearest.getValue(), nearest.getKey());
    }
  }

  private void reachBack() throws IOException {
    long start = starts.firstEntry().getValue();
    for (long position = starts.firstKey(); position > wanted; ) {
      if (wanted < FAR / 2 || start <= headEnd) {
        throw new AdriftException();
      }
      Blocks.Extent before = blocks.before(start);
      if (before.start <= headEnd) {
        throw new AdriftException();
      }
      start = before.start;
      position -= before.size;
      starts.putIfAbsent(position, start);
    }
  }

  private int decompress(byte[] into, int from, int count) throws IOException {
    while (block != null) {
      int read = block.read(into, from, count);
      if (read > 0) {
        reached += read;
        return read;
      }
      enter(block.next(), reached);
      starts.headMap(starts.floorKey(Math.max(starts.firstKey(), reached - memory))).clear();
    }
    return -1;
  }

  private void enter(long start, long position) throws IOException {
    leave();
    if (start != NONE) {
      starts.put(position, start);
      block = blocks.open(start);
    }
    blockPosition = position;
    reached = position;
  }

  private void leave() throws IOException {
    Block open = block;
    block = null;
    reached = -1;
    if (open != null) {
      open.close();
    }
  }

  @Override
  public void seek(long position) {
    wanted = position;
  }

  /** Takes all that has been read so far as the head, where positions must be true. */
  public void endHead() throws IOException {
    headEnd = starts.isEmpty() ? first() : starts.lastEntry().getValue();
  }

  /** The first block, not the file's first, that seems to start in {@code [from, to)}. */
  public long search(long from, long to) throws IOException {
    return first() == NONE ? NONE : blocks.search(Math.max(from, first() + 1), to);
  }

  /** Forgets all positions, and returns the one that this block now has. */
  public long jumpTo(long name) throws IOException {
    long start = name == 0 ? first() : name;
    leave();
    starts.clear();
    // The same block always gets the same position, so that a seam check repeats a search exactly;
    // other blocks get distant ones, so that a format never meets one position with two meanings.
    long position = FAR + (start << 16);
    starts.put(position, start);
    adrift = true;
    return start <= headEnd ? position + locate() : position;
  }

  /** Makes positions true, by decompressing all before them. Returns what that adds to each. */
  public long locate() throws IOException {
    if (!adrift) {
      return 0;
    }
    long shift = blocks.sizeBefore(starts.firstEntry().getValue()) - starts.firstKey();
    NavigableMap<Long, Long> shifted = new TreeMap<>();
    starts.forEach((position, start) -> shifted.put(position + shift, start));
    starts = shifted;
    blockPosition += shift;
    reached = reached < 0 ? -1 : reached + shift;
    wanted += shift;
    adrift = false;
    return shift;
  }

  /** The block that holds a byte which has lately been read. */
  public long blockAt(long position) {
    long start = requireNonNull(starts.floorEntry(position)).getValue();
    return start == first ? 0 : start;
  }

  /** How far into its block a byte lies. */
  public long intoBlock(long position) {
    return position - requireNonNull(starts.floorKey(position));
  }

  /** How far the block of this byte is known to reach. */
  public long knownEnd(long position) {
    Long next = starts.higherKey(position);
    return next != null ? next : Math.max(reached, position + 1);
  }

  /**
   * A byte's offset as users see it, which every range can work out: it grows through the file, and
   * in the first block it is the position.
   */
  public long offsetOf(long position) {
    return starts.floorKey(position) == null
        ? (adrift && position > FAR / 2 ? offsetOf(starts.firstKey()) : position)
        : (blockAt(position) << blocks.inflationBits()) + intoBlock(position);
  }

  @Override
  public void close() throws IOException {
    try (blocks.stored) {
      leave();
    }
  }
}
