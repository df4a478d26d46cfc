package dev.beamext.io.internal.codecs;

import dev.beamext.io.internal.bytes.Pages;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * bzip2, in one stream or many. A block starts at any bit and does not state its size: it ends at
 * the first later mark up to which it decompresses to its checksum.
 */
final class Bzip2Blocks extends Blocks {
  private static final long BLOCK_MARK = 0x314159265359L;
  static final long END_MARK = 0x177245385090L;
  static final int MARK_BITS = 48;
  private static final long MARK_MASK = (1L << MARK_BITS) - 1;
  private static final int STREAM_HEADER = 'B' << 16 | 'Z' << 8 | 'h';

  /** 900,000 symbols of the longest code, and their tables. */
  private static final long MAX_BLOCK_BITS = 19_000_000;

  /**
   * More false marks than the table of a block's bytes, the one place that data controls, holds.
   */
  private static final int MAX_FALSE_MARKS = 16;

  /** The blocks around a cut are wanted several times, and are slow to decompress. */
  private static final int KEPT = 3;

  private final Map<Long, Bzip2Block> kept = new LinkedHashMap<>(8, 0.75f, true);

  /** The next block of a stream that has been read from its start, and the checksum so far. */
  private long summedUntil = -1;

  private int streamChecksum;

  Bzip2Blocks(Pages stored) {
    super(stored);
  }

  /** A block takes over 20 bytes, and holds under 46 MB. */
  @Override
  int inflationBits() {
    return 22;
  }

  @Override
  long first() throws IOException {
    return streamFrom(0);
  }

  @Override
  boolean areShort(long fileSize) {
    return true;
  }

  /** The first block of the stream at this offset, or of the next one that is not empty. */
  private long streamFrom(long position) throws IOException {
    for (long at = position; stored.get(at) >= 0; at += 14) {
      long mark = bits(8 * at, 24) == STREAM_HEADER ? bits(8 * (at + 4), MARK_BITS) : 0;
      if (mark == BLOCK_MARK) {
        return at + 4;
      }
      if (mark != END_MARK || bits(8 * (at + 10), 32) != 0) {
        throw notOfCodec("bzip2", at);
      }
    }
    return NONE;
  }

  private long bits(long bit, int count) throws IOException {
    int skipped = (int) (bit & 7);
    long bytes = stored.number(bit >> 3, (skipped + count + 7) >> 3);
    return Long.reverseBytes(bytes) << skipped >>> (Long.SIZE - count);
  }

  /** The first bit in {@code [from, to)} at which either mark starts, or {@link #NONE}. */
  private long findEitherMark(long from, long to) throws IOException {
    long window = 0;
    for (long at = from >> 3; 8 * at - MARK_BITS < to; at++) {
      int next = stored.get(at);
      if (next < 0) {
        break;
      }
      window = window << 8 | next;
      for (int shift = 7; shift >= 0; shift--) {
        long mark = window >>> shift & MARK_MASK;
        if (mark == BLOCK_MARK || mark == END_MARK) {
          long bit = 8 * (at + 1) - shift - MARK_BITS;
          if (bit >= from && bit < to) {
            return bit;
          }
        }
      }
    }
    return NONE;
  }

  private long findBlockMark(long from, long to) throws IOException {
    long toBit = 8 * Math.min(to, NONE / 8);
    long bit = findEitherMark(8 * from, toBit);
    while (bit != NONE && bits(bit, MARK_BITS) != BLOCK_MARK) {
      bit = findEitherMark(bit + 1, toBit);
    }
    return bit;
  }

  @Override
  long findMark(long from, long to) throws IOException {
    long bit = findBlockMark(from, to);
    return bit == NONE ? NONE : bit >> 3;
  }

  @Override
  void check(long mark) throws IOException {
    decompress(mark);
  }

  private Bzip2Block decompress(long start) throws IOException {
    Bzip2Block block = kept.get(start);
    if (block == null) {
      if (kept.size() == KEPT) {
        kept.remove(kept.keySet().iterator().next());
      }
      block = decompressFrom(findBlockMark(start, start + 1));
      kept.put(start, block);
    }
    return block;
  }

  private Bzip2Block decompressFrom(long bit) throws IOException {
    Exception damage = null;
    long end = bit;
    for (int tries = 0; tries <= MAX_FALSE_MARKS; tries++) {
      end = findEitherMark(end + 1, bit + MAX_BLOCK_BITS);
      if (end == NONE) {
        break;
      }
      try {
        return new Bzip2Block(stored, bit, end);
      } catch (IOException | IndexOutOfBoundsException e) {
        stored.checkSource();
        damage = damage == null ? e : damage;
      }
    }
    if (damage == null && stored.get((bit + MAX_BLOCK_BITS) >> 3) < 0) {
      throw new EOFException();
    }
    throw new IOException("the bzip2 block at stored byte " + (bit >> 3) + " is damaged", damage);
  }

  /** Finds the next block, and checks a stream's own checksum if all of it has come this way. */
  private long after(long start, Bzip2Block block) throws IOException {
    boolean summing = start == summedUntil;
    if (summing) {
      streamChecksum = Integer.rotateLeft(streamChecksum, 1) ^ block.checksum;
    }
    if (bits(block.endBit, MARK_BITS) == BLOCK_MARK) {
      summedUntil = summing ? block.endBit >> 3 : summedUntil;
      return block.endBit >> 3;
    }
    int stated = (int) bits(block.endBit + MARK_BITS, 32);
    long end = (block.endBit + MARK_BITS + 32 + 7) >> 3;
    if (summing && stated != streamChecksum) {
      throw new IOException("the checksum before stored byte " + end + " is wrong");
    }
    long next = streamFrom(end);
    if (next > summedUntil) {
      summedUntil = next;
      streamChecksum = 0;
    }
    return next;
  }

  @Override
  Block open(long start) throws IOException {
    if (summedUntil < 0) {
      summedUntil = first();
    }
    Bzip2Block block = decompress(start);
    long next = after(start, block);
    InputStream content = block.content();
    return new Block() {
      @Override
      protected int readSome(byte[] into, int from, int count) throws IOException {
        return content.read(into, from, count);
      }

      @Override
      long next() {
        return next;
      }
    };
  }
}
