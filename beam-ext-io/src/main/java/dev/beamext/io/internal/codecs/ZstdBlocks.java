package dev.beamext.io.internal.codecs;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.beamext.io.internal.bytes.BulkStream;
import dev.beamext.io.internal.bytes.Pages;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** Zstandard (RFC 8878). A block is a frame; what the RFC calls a block is here a piece. */
final class ZstdBlocks extends Blocks {
  private static final int MAGIC = 0xFD2FB528;
  private static final int SKIPPABLE = 0x184D2A50;

  /** pzstd puts a skippable frame of four bytes before every frame. */
  private static final long PZSTD = 4L << 32 | SKIPPABLE;

  private static final int MAX_PIECE = 128 << 10;
  private static final int RUN = 1;
  private static final int RESERVED = 3;

  /** The bounds on how far to look for the first frame's end. The lower costs no second fetch. */
  private static final long LEAST_LOOK = 3 << 19;

  private static final long MOST_LOOK = 8 << 20;

  ZstdBlocks(Pages stored) {
    super(stored);
  }

  @Override
  int inflationBits() {
    return 22;
  }

  @Override
  long first() throws IOException {
    return frameFrom(0);
  }

  /** The frame at this offset, or after the skippable frames that are there. */
  private long frameFrom(long position) throws IOException {
    for (long at = position; ; at += 8 + stored.number(at + 4, 4)) {
      if (stored.get(at) < 0) {
        if (at > 0 && stored.get(at - 1) < 0) {
          throw new EOFException();
        }
        return NONE;
      }
      int magic = (int) stored.number(at, 4);
      if (magic == MAGIC) {
        return at;
      }
      if ((magic & ~0xF) != SKIPPABLE) {
        throw notOfCodec("zstd", at);
      }
    }
  }

  @Override
  boolean areShort(long fileSize) throws IOException {
    long first = first();
    if (first == NONE) {
      return false;
    }
    if (stored.number(0, 8) == PZSTD) {
      return true;
    }
    Frame frame = new Frame(first);
    return frame.endsBy(Math.max(LEAST_LOOK, Math.min(fileSize / 8, MOST_LOOK)))
        && frameFrom(frame.known) != NONE;
  }

  @Override
  long findMark(long from, long to) throws IOException {
    return find(MAGIC, from, to);
  }

  @Override
  void check(long mark) throws IOException {
    for (long at = mark; at < mark + CONVINCING; ) {
      Frame frame = new Frame(at);
      at = frame.endsBy(mark + CONVINCING) ? frameFrom(frame.known) : NONE;
    }
  }

  @Override
  Block open(long start) throws IOException {
    Frame frame = new Frame(start);
    InputStream content = Library.decompress(frame);
    return new Block() {
      private long next;

      @Override
      protected int readSome(byte[] into, int from, int count) throws IOException {
        int read = content.read(into, from, count);
        if (read < 0) {
          next = frameFrom(frame.known);
        }
        return read;
      }

      @Override
      long next() {
        return next;
      }

      @Override
      public void close() throws IOException {
        content.close();
      }
    };
  }

  /** One frame's stored bytes. Its end is found as it is read, from its pieces' headers. */
  private final class Frame extends BulkStream {
    private final int checksumSize;
    private long position;

    /** The frame reaches at least this far, and no further once it is {@link #complete}. */
    private long known;

    private boolean complete;

    Frame(long start) throws IOException {
      int descriptor = (int) stored.number(start + 4, 1);
      int sizeFlag = descriptor >> 6;
      boolean singleSegment = (descriptor & 0x20) != 0;
      int windowSize = singleSegment ? 0 : 1;
      int dictionarySize = (1 << (descriptor & 3)) >> 1;
      int contentSize = sizeFlag > 0 || singleSegment ? 1 << sizeFlag : 0;
      position = start;
      known = start + 5 + windowSize + dictionarySize + contentSize;
      checksumSize = descriptor & 4;
    }

    boolean endsBy(long limit) throws IOException {
      while (!complete && known < limit) {
        addPiece();
      }
      return complete;
    }

    private void addPiece() throws IOException {
      int header = (int) stored.number(known, 3);
      int type = header >> 1 & 3;
      int size = header >> 3;
      if (type == RESERVED || size > MAX_PIECE) {
        throw notOfCodec("zstd", known);
      }
      complete = (header & 1) != 0;
      known += 3 + (type == RUN ? 1 : size) + (complete ? checksumSize : 0);
    }

    @Override
    protected int readSome(byte[] into, int from, int count) throws IOException {
      if (position == known) {
        if (complete) {
          return -1;
        }
        addPiece();
      }
      int read = stored.read(position, into, from, (int) Math.min(count, known - position));
      if (read < 0) {
        throw new EOFException();
      }
      position += read;
      return read;
    }
  }

  /** A class of its own, so that the optional library is loaded only when it is used. */
  private static final class Library {
    static InputStream decompress(InputStream frame) throws IOException {
      return new ZstdInputStreamNoFinalizer(frame, RecyclingBufferPool.INSTANCE);
    }
  }
}
