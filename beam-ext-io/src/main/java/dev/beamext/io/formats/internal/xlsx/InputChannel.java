package dev.beamext.io.formats.internal.xlsx;

import dev.beamext.io.spi.ByteInput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** The input as the channel that a zip reader wants. The framework closes the input. */
final class InputChannel implements SeekableByteChannel {
  /** A zip's index is sought backwards, byte by byte, so a move back buffers this much more. */
  private static final int LOOK_BACK = 1 << 15;

  private final ByteInput in;
  private final long size;

  InputChannel(ByteInput in, long size) {
    this.in = in;
    this.size = size;
  }

  @Override
  public int read(ByteBuffer into) throws IOException {
    if (in.atEnd()) {
      return -1;
    }
    int count = Math.min(into.remaining(), in.limit() - in.index());
    into.put(in.buffer(), in.index(), count);
    in.setIndex(in.index() + count);
    return count;
  }

  @Override
  public long position() {
    return in.position();
  }

  @Override
  public SeekableByteChannel position(long target) throws IOException {
    if (target < in.position() - in.index() && target > 0) {
      in.seek(Math.max(0, target - LOOK_BACK));
      in.request(LOOK_BACK);
    }
    in.seek(target);
    return this;
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public int write(ByteBuffer from) {
    throw new NonWritableChannelException();
  }

  @Override
  public SeekableByteChannel truncate(long length) {
    throw new NonWritableChannelException();
  }

  @Override
  public boolean isOpen() {
    return true;
  }

  @Override
  public void close() {}
}
