package dev.beamext.io.internal.bytes;

import dev.beamext.io.spi.Bytes;
import java.io.IOException;

/**
 * A source that ends before its last lines. It hands out a byte only once enough lines are known to
 * follow it, which works from any position and needs no size.
 */
final class WithoutFooter implements ByteSource {
  private final ByteSource source;
  private final int lines;
  private final long maxHeld;
  private byte[] held = new byte[1 << 16];
  private int next;
  private int released;
  private int end;

  WithoutFooter(ByteSource source, int lines, int maxRecordBytes) {
    this.source = source;
    this.lines = lines;
    this.maxHeld = 2L * maxRecordBytes;
  }

  @Override
  public int read(byte[] into, int from, int count) throws IOException {
    while (next == released) {
      if (!readAhead()) {
        return -1;
      }
      released = footerStart();
    }
    int read = Math.min(count, released - next);
    System.arraycopy(held, next, into, from, read);
    next += read;
    return read;
  }

  private boolean readAhead() throws IOException {
    int kept = end - next;
    if (kept > maxHeld + (1 << 16)) {
      throw new IOException(
          "its next " + lines + " lines are too long for a footer; see withMaxRecordBytes");
    }
    byte[] old = held;
    if (kept > held.length / 2) {
      held = new byte[(int) Math.min(2L * held.length, Integer.MAX_VALUE - 8)];
    }
    System.arraycopy(old, next, held, 0, kept);
    next = 0;
    released = 0;
    end = kept + new SourceStream(source).readNBytes(held, kept, held.length - kept);
    return end > kept;
  }

  /** Where the footer would start if the file ended with what is held. */
  private int footerStart() {
    int found = 0;
    boolean content = false;
    for (int i = end - 1; i >= 0; i--) {
      if (!Bytes.isLineBreak(held[i])) {
        content |= " \t,;|\u001A".indexOf(held[i]) < 0;
      } else if (content) {
        if (++found == lines) {
          return i + 1;
        }
        content = false;
      }
    }
    return 0;
  }

  @Override
  public void seek(long position) throws IOException {
    source.seek(position);
    next = 0;
    released = 0;
    end = 0;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
