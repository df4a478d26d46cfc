package dev.beamext.io.internal.codecs;

import dev.beamext.io.internal.bytes.BulkStream;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.lzo.LzoDecompressor;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;

/** lzop files, one after another. The library's own stream passes over their checksums. */
final class LzopStreams extends BulkStream {
  private static final byte[] MAGIC = {(byte) 0x89, 'L', 'Z', 'O', 0, '\r', '\n', 0x1A, '\n'};
  private static final int ADLER = 0x1;
  private static final int STORED_ADLER = 0x2;
  private static final int CRC = 0x100;
  private static final int STORED_CRC = 0x200;

  /** An extra field, or a filter. */
  private static final int UNSUPPORTED = 0x40 | 0x800;

  /** lzop's own limit. It writes blocks of 256 KiB. */
  private static final int MAX_BLOCK = 64 << 20;

  private final DataInputStream stored;
  private ByteBuffer block = ByteBuffer.allocate(0);
  private boolean inFile;
  private int flags;

  private LzopStreams(InputStream stored) {
    this.stored = new DataInputStream(stored);
  }

  /** The optional library is loaded only by this call. */
  static InputStream decompress(InputStream stored) {
    return new LzopStreams(stored);
  }

  @Override
  protected int readSome(byte[] into, int from, int count) throws IOException {
    while (!block.hasRemaining()) {
      if (!inFile && !readHeader()) {
        return -1;
      }
      inFile = readBlock();
    }
    int read = Math.min(count, block.remaining());
    block.get(into, from, read);
    return read;
  }

  private boolean readHeader() throws IOException {
    byte[] magic = stored.readNBytes(MAGIC.length);
    if (magic.length == 0) {
      return false;
    }
    if (!Arrays.equals(magic, MAGIC)) {
      throw new IOException("it is not lzop data to its end; see withCompression");
    }
    // Three versions, the method and the level; after the flags, the mode and the time.
    bytes(8);
    flags = stored.readInt();
    if ((flags & UNSUPPORTED) != 0) {
      throw new IOException("it was written with a filter or another rare option of lzop");
    }
    bytes(12);
    bytes(stored.readUnsignedByte() + Integer.BYTES);
    return true;
  }

  /** Returns false at a file's closing mark. */
  private boolean readBlock() throws IOException {
    int size = stored.readInt();
    if (size == 0) {
      return false;
    }
    int storedSize = stored.readInt();
    if (storedSize <= 0 || storedSize > size || size > MAX_BLOCK) {
      throw new IOException("its compressed data is damaged");
    }
    int adler = (flags & ADLER) == 0 ? 0 : stored.readInt();
    int crc = (flags & CRC) == 0 ? 0 : stored.readInt();
    // Checksums of the stored bytes come only beside those of the content.
    bytes(
        storedSize < size
            ? Integer.BYTES * Integer.bitCount(flags & (STORED_ADLER | STORED_CRC))
            : 0);
    byte[] content = storedSize < size ? inflate(bytes(storedSize), size) : bytes(size);
    check(ADLER, new Adler32(), content, adler);
    check(CRC, new CRC32(), content, crc);
    block = ByteBuffer.wrap(content);
    return true;
  }

  private static byte[] inflate(byte[] packed, int size) throws IOException {
    byte[] content = new byte[size];
    try {
      if (new LzoDecompressor().decompress(packed, 0, packed.length, content, 0, size) != size) {
        throw new IOException("its compressed data is damaged");
      }
    } catch (MalformedInputException e) {
      throw new IOException("its compressed data is damaged", e);
    }
    return content;
  }

  private void check(int flag, Checksum checksum, byte[] content, int stated) throws IOException {
    if ((flags & flag) != 0) {
      checksum.update(content);
      if ((int) checksum.getValue() != stated) {
        throw new IOException("its checksum is wrong");
      }
    }
  }

  private byte[] bytes(int count) throws IOException {
    byte[] bytes = new byte[count];
    stored.readFully(bytes);
    return bytes;
  }
}
