package dev.beamext.io.internal.codecs;

import dev.beamext.io.internal.bytes.Pages;
import dev.beamext.io.internal.bytes.SourceStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/** One bzip2 block, checked. The library reads only streams, so it gets a stream of this block. */
final class Bzip2Block {
  private static final byte[] HEADER = {'B', 'Z', 'h', '9'};
  private static final int TRAILER = 10;

  /** Content is kept up to this size. Only long runs of one byte make it larger. */
  private static final int MAX_KEPT = 5 << 18;

  final long endBit;
  final int checksum;
  private final byte[] stream;
  private final byte[] head;

  /** Throws unless the bits in {@code [startBit, endBit)} are exactly one sound block. */
  Bzip2Block(Pages stored, long startBit, long endBit) throws IOException {
    int bits = (int) (endBit - startBit);
    this.endBit = endBit;
    this.stream = new byte[HEADER.length + bits / 8 + 2 + TRAILER];
    System.arraycopy(HEADER, 0, stream, 0, HEADER.length);
    int length = bits / 8 + 2;
    new SourceStream(stored.slice(startBit >> 3, length)).readNBytes(stream, HEADER.length, length);
    int shift = (int) (startBit & 7);
    for (int i = HEADER.length; i < HEADER.length + length; i++) {
      stream[i] = (byte) (stream[i] << shift | (stream[i + 1] & 0xFF) >> (8 - shift));
    }
    this.checksum = ByteBuffer.wrap(stream).getInt(HEADER.length + Bzip2Blocks.MARK_BITS / 8);
    int trailer = 8 * HEADER.length + bits;
    put(trailer, Bzip2Blocks.END_MARK, Bzip2Blocks.MARK_BITS);
    put(trailer + Bzip2Blocks.MARK_BITS, checksum, Integer.SIZE);
    try (InputStream content = decompress()) {
      this.head = content.readNBytes(MAX_KEPT);
      content.transferTo(OutputStream.nullOutputStream());
    }
  }

  private void put(int firstBit, long value, int count) {
    for (int i = 0; i < count; i++) {
      int bit = firstBit + i;
      int mask = 0x80 >> (bit & 7);
      boolean set = (value >> (count - 1 - i) & 1) != 0;
      stream[bit >> 3] = (byte) (set ? stream[bit >> 3] | mask : stream[bit >> 3] & ~mask);
    }
  }

  InputStream content() throws IOException {
    return head.length < MAX_KEPT ? new ByteArrayInputStream(head) : decompress();
  }

  private InputStream decompress() throws IOException {
    return new BZip2CompressorInputStream(new Unlocked(stream));
  }

  /** The library reads byte by byte, and the JDK's stream takes a lock for each. */
  @SuppressWarnings({"UnsynchronizedOverridesSynchronized", "InputStreamSlowMultibyteRead"})
  private static final class Unlocked extends ByteArrayInputStream {
    Unlocked(byte[] bytes) {
      super(bytes);
    }

    @Override
    public int read() {
      return pos < count ? buf[pos++] & 0xFF : -1;
    }
  }
}
