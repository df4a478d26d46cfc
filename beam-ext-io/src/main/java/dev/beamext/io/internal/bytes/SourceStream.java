package dev.beamext.io.internal.bytes;

import java.io.IOException;

/** A source as a stream, for libraries. Closing it leaves the source open. */
public final class SourceStream extends BulkStream {
  private final ByteSource source;

  public SourceStream(ByteSource source) {
    this.source = source;
  }

  @Override
  protected int readSome(byte[] into, int from, int count) throws IOException {
    return source.read(into, from, count);
  }
}
