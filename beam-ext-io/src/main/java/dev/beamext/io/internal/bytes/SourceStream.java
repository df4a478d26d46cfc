package dev.beamext.io.internal.bytes;

import java.io.IOException;
import java.io.InputStream;

/** A source as a stream, for libraries. Closing it leaves the source open. */
final class SourceStream extends InputStream {
  private final ByteSource source;

  SourceStream(ByteSource source) {
    this.source = source;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int from, int count) throws IOException {
    return count == 0 ? 0 : source.read(into, from, count);
  }
}
