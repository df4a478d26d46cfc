package dev.beamext.io.internal.codecs;

import dev.beamext.io.internal.bytes.Pages;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A compressed file as a chain of blocks, each named by the stored offset of its mark.
 *
 * <p>Only the chain from {@link #first} is certain. A search goes by marks, which data can imitate;
 * it weeds out nearly all of those, and the seam check catches the rest.
 */
abstract class Blocks {
  /** Stands for no block, and lies after all of them. */
  static final long NONE = Long.MAX_VALUE;

  /** How far a chain must hold to be believed: well past any run of bytes stored as they are. */
  static final int CONVINCING = 1 << 20;

  /** A block's start, and the size of its content. */
  static final class Extent {
    final long start;
    final long size;
    final long next;

    private Extent(long start, long size, long next) {
      this.start = start;
      this.size = size;
      this.next = next;
    }
  }

  final Pages stored;

  Blocks(Pages stored) {
    this.stored = stored;
  }

  /** No block's content is larger than its stored size shifted left by so many bits. */
  abstract int inflationBits();

  abstract long first() throws IOException;

  /** Whether the head of a file of this size shows it to be made of short blocks. */
  abstract boolean areShort(long fileSize) throws IOException;

  abstract Block open(long start) throws IOException;

  /** The first offset in {@code [from, to)} that bears a block's mark, or {@link #NONE}. */
  abstract long findMark(long from, long to) throws IOException;

  /** Throws unless what follows this mark is convincingly a block. */
  abstract void check(long mark) throws IOException;

  /** The first block that seems to start in {@code [from, to)}, or {@link #NONE}. */
  final long search(long from, long to) throws IOException {
    for (long mark = findMark(from, to); mark != NONE; mark = findMark(mark + 1, to)) {
      try {
        check(mark);
        return mark;
      } catch (IOException falseMark) {
        stored.checkSource();
      }
    }
    return NONE;
  }

  /** The block that seems to come before this one. */
  final Extent before(long start) throws IOException {
    long first = first();
    for (long to = start, span = 1 << 16; to > first; to -= span, span *= 2) {
      Deque<Long> marks = new ArrayDeque<>();
      for (long mark = findMark(Math.max(first, to - span), to);
          mark != NONE;
          mark = findMark(mark + 1, to)) {
        marks.push(mark);
      }
      for (long mark : marks) {
        try {
          Extent extent = measure(mark);
          if (extent.next == start) {
            return extent;
          }
        } catch (IOException falseMark) {
          stored.checkSource();
        }
      }
    }
    throw offTheChain(start);
  }

  /** The size of all the content before a block, found by decompressing it. */
  final long sizeBefore(long start) throws IOException {
    long size = 0;
    long at = first();
    while (at < start) {
      Extent extent = measure(at);
      size += extent.size;
      at = extent.next;
    }
    if (at != start) {
      throw offTheChain(start);
    }
    return size;
  }

  private Extent measure(long start) throws IOException {
    try (Block block = open(start)) {
      long size = block.transferTo(OutputStream.nullOutputStream());
      return new Extent(start, size, block.next());
    }
  }

  /** The first offset in {@code [from, to)} of these four bytes, or {@link #NONE}. */
  final long find(int littleEndian, long from, long to) throws IOException {
    int window = 0;
    for (long at = from; at - 3 < to; at++) {
      int next = stored.get(at);
      if (next < 0) {
        break;
      }
      window = window >>> 8 | next << 24;
      if (window == littleEndian && at - 3 >= from) {
        return at - 3;
      }
    }
    return NONE;
  }

  private static IOException offTheChain(long start) {
    return new IOException(
        "no block ends at stored byte "
            + start
            + ", where one seems to start. The file is damaged, or its data imitates a block;"
            + " withoutSplitting() reads each file in one piece");
  }

  static IOException notOfCodec(String codec, long position) {
    return new IOException(
        position == 0
            ? "it is not " + codec + " data; see withCompression"
            : "what follows stored byte " + position + " is not " + codec + " data");
  }
}
