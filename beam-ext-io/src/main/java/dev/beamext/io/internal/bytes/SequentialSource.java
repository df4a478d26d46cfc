package dev.beamext.io.internal.bytes;

import java.io.IOException;

/** Bytes that can only be made in order: a seek skips ahead, or starts again. */
abstract class SequentialSource implements ByteSource {
  private long position;

  abstract int readNext(byte[] into, int from, int count) throws IOException;

  abstract void restart() throws IOException;

  @Override
  public final int read(byte[] into, int from, int count) throws IOException {
    int read = readNext(into, from, count);
    position += Math.max(read, 0);
    return read;
  }

  @Override
  public final void seek(long target) throws IOException {
    if (target < position) {
      restart();
      position = 0;
    }
    skip(this, target - position);
  }

  /** Reads and drops {@code count} bytes, or as many as there are. */
  static void skip(ByteSource source, long count) throws IOException {
    // The default skip reads until it is done or the stream ends.
    long unused = new SourceStream(source).skip(count);
  }
}
