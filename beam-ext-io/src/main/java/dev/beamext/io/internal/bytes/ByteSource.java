package dev.beamext.io.internal.bytes;

import java.io.Closeable;
import java.io.IOException;

/** Unbuffered bytes, with a position that starts at 0. */
public interface ByteSource extends Closeable {
  /** Reads at least one byte, or returns -1 at the end. */
  int read(byte[] into, int from, int count) throws IOException;

  /** Moves to an offset, which may lie past the end. */
  void seek(long position) throws IOException;
}
