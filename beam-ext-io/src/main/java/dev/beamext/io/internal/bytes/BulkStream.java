package dev.beamext.io.internal.bytes;

import java.io.IOException;
import java.io.InputStream;

/** A stream that is written as its one bulk read. */
public abstract class BulkStream extends InputStream {
  /** Reads at least one byte, or returns -1 at the end. {@code count} is positive. */
  protected abstract int readSome(byte[] into, int from, int count) throws IOException;

  @Override
  public final int read() throws IOException {
    byte[] one = new byte[1];
    return readSome(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public final int read(byte[] into, int from, int count) throws IOException {
    return count == 0 ? 0 : readSome(into, from, count);
  }
}
