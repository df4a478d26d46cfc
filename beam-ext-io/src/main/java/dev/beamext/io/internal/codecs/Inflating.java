package dev.beamext.io.internal.codecs;

import dev.beamext.io.internal.bytes.Pages;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import java.util.zip.ZipException;

/**
 * Inflates streams that lie in a file, and tells exactly where each ends. The JDK's own streams do
 * not, and pass over whatever follows in silence.
 */
final class Inflating implements AutoCloseable {
  private final Pages stored;
  private final Inflater inflater;
  private long start;

  /** {@code bare} streams have no zlib header and checksum. */
  Inflating(Pages stored, boolean bare) {
    this.stored = stored;
    this.inflater = new Inflater(bare);
  }

  void startAt(long position) {
    inflater.reset();
    start = position;
  }

  /** The offset of the first stored byte that has not been used. */
  long position() {
    return start + inflater.getBytesRead();
  }

  /** Reads at least one byte, or returns -1 at the stream's end. */
  int read(byte[] into, int from, int count) throws IOException {
    while (!inflater.finished()) {
      boolean starved = false;
      if (inflater.needsInput()) {
        ByteBuffer input = stored.from(position());
        starved = !input.hasRemaining();
        inflater.setInput(input);
      }
      try {
        int read = inflater.inflate(into, from, count);
        if (read > 0) {
          return read;
        }
      } catch (DataFormatException e) {
        throw new IOException("its compressed data is damaged: " + e.getMessage(), e);
      }
      if (inflater.needsDictionary()) {
        throw new ZipException("it was compressed with a dictionary");
      }
      if (starved && !inflater.finished()) {
        throw new EOFException();
      }
    }
    return -1;
  }

  @Override
  public void close() {
    inflater.end();
  }
}
