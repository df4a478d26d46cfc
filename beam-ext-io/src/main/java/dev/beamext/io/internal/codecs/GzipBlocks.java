package dev.beamext.io.internal.codecs;

import dev.beamext.io.internal.bytes.Pages;
import java.io.IOException;
import java.util.zip.CRC32;

/**
 * gzip (RFC 1952). A block starts at each BGZF member, which states its own size, and takes in any
 * ordinary members after it. So an ordinary gzip file is one block.
 */
final class GzipBlocks extends Blocks {
  private static final int MAGIC = 0x088B1F;
  private static final int HEADER_CRC = 2;
  private static final int EXTRA = 4;
  private static final int NAME = 8;
  private static final int COMMENT = 16;
  private static final int RESERVED = 32;
  private static final int BGZF_MAGIC = MAGIC | EXTRA << 24;

  /** The subfield "BC" of two bytes, which hold the member's size less one. */
  private static final int BGZF_FIELD = 0x00024342;

  private static final int BGZF_HEADER = 18;

  GzipBlocks(Pages stored) {
    super(stored);
  }

  /** The shift of BGZF's own virtual offsets. */
  @Override
  int inflationBits() {
    return 16;
  }

  @Override
  long first() throws IOException {
    return stored.get(0) < 0 ? NONE : 0;
  }

  @Override
  boolean areShort(long fileSize) throws IOException {
    return isBgzf(0);
  }

  private boolean isBgzf(long start) throws IOException {
    return stored.get(start + BGZF_HEADER) >= 0
        && stored.number(start, 4) == BGZF_MAGIC
        && stored.number(start + 12, 4) == BGZF_FIELD;
  }

  @Override
  long findMark(long from, long to) throws IOException {
    long mark = find(BGZF_MAGIC, from, to);
    while (mark != NONE && !isBgzf(mark)) {
      mark = find(BGZF_MAGIC, mark + 1, to);
    }
    return mark;
  }

  @Override
  void check(long mark) throws IOException {
    long at = mark;
    while (at - mark < CONVINCING && isBgzf(at)) {
      at += stored.number(at + 16, 2) + 1;
    }
    if (stored.get(at - 1) < 0 || !endsAt(at)) {
      dataOf(at);
    }
  }

  /** Whether nothing is left but the zeros with which tapes and some tools pad a file. */
  private boolean endsAt(long position) throws IOException {
    long at = position;
    while (stored.get(at) == 0) {
      at++;
    }
    return stored.get(at) < 0;
  }

  /** Steps over a member's header. */
  private long dataOf(long member) throws IOException {
    if (stored.number(member, 3) != MAGIC) {
      throw notOfCodec("gzip", member);
    }
    long flags = stored.number(member + 3, 1);
    if (flags >= RESERVED) {
      throw notOfCodec("gzip", member);
    }
    long at = member + 10;
    at += (flags & EXTRA) == 0 ? 0 : 2 + stored.number(at, 2);
    at = (flags & NAME) == 0 ? at : afterText(at);
    at = (flags & COMMENT) == 0 ? at : afterText(at);
    return (flags & HEADER_CRC) == 0 ? at : at + 2;
  }

  private long afterText(long start) throws IOException {
    long at = start;
    while (stored.number(at, 1) != 0) {
      at++;
    }
    return at + 1;
  }

  @Override
  Block open(long start) throws IOException {
    return new Members(isBgzf(start), dataOf(start));
  }

  private final class Members extends Block {
    private final Inflating data = new Inflating(stored, true);
    private final CRC32 checksum = new CRC32();
    private boolean bgzf;
    private long size;
    private long next = -1;

    Members(boolean bgzf, long dataStart) {
      this.bgzf = bgzf;
      data.startAt(dataStart);
    }

    @Override
    protected int readSome(byte[] into, int from, int count) throws IOException {
      while (next < 0) {
        int read = data.read(into, from, count);
        if (read > 0) {
          checksum.update(into, from, read);
          size += read;
          return read;
        }
        endMember();
      }
      return -1;
    }

    private void endMember() throws IOException {
      long end = data.position() + 8;
      if (stored.number(end - 8, 8) != (size << 32 | checksum.getValue())) {
        throw new IOException("the checksum before stored byte " + end + " is wrong");
      }
      if (endsAt(end)) {
        if (bgzf && size > 0) {
          throw new IOException("it ends too early, without BGZF's closing block");
        }
        next = NONE;
      } else if (isBgzf(end)) {
        next = end;
      } else {
        data.startAt(dataOf(end));
        checksum.reset();
        size = 0;
        bgzf = false;
      }
    }

    @Override
    long next() {
      return next;
    }

    @Override
    public void close() {
      data.close();
    }
  }
}
