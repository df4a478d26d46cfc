package dev.beamext.io.internal.codecs;

import dev.beamext.io.internal.bytes.BulkStream;
import dev.beamext.io.internal.bytes.ByteSource;
import dev.beamext.io.internal.bytes.Pages;
import dev.beamext.io.internal.bytes.SourceStream;
import dev.beamext.io.internal.bytes.StreamSource;
import dev.beamext.io.internal.files.Codec;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import org.apache.beam.sdk.io.Compression;
import org.tukaani.xz.XZInputStream;

/** Chooses the decoder for a codec. Each reads all of a file, or fails. */
public final class Decompression {
  /**
   * Enough to check a block's mark, or find a block's end, and then read it with no seek. With its
   * buffer, a gzip or zstd reader then holds just under 2 MB.
   */
  private static final int KEPT_BYTES = 1728 << 10;

  private Decompression() {}

  /**
   * The content of {@code stored}, which it closes when it is closed. A {@link BlockSource} can
   * tell the block of any of the last {@code memory} bytes.
   */
  public static ByteSource open(ByteSource stored, Codec codec, long memory) throws IOException {
    if (codec == Codec.UNCOMPRESSED) {
      return stored;
    }
    Pages pages = new Pages(stored, KEPT_BYTES);
    int firstByte = pages.get(0);
    if (firstByte < 0 || codec.isAlreadyUndone(firstByte)) {
      return new StreamSource(() -> stream(pages), pages);
    }
    switch (codec) {
      case GZIP:
        return new BlockSource(new GzipBlocks(pages), memory);
      case BZIP2:
        return new BlockSource(new Bzip2Blocks(pages), memory);
      case ZSTD:
        require("com.github.luben.zstd.ZstdInputStreamNoFinalizer", "com.github.luben:zstd-jni");
        return new BlockSource(new ZstdBlocks(pages), memory);
      case XZ:
        require("org.tukaani.xz.XZInputStream", "org.tukaani:xz");
        return new StreamSource(() -> Xz.decompress(stream(pages)), pages);
      case DEFLATE:
        return new StreamSource(() -> new ZlibStreams(pages), pages);
      case SNAPPY:
        return new StreamSource(() -> byBeam(Compression.SNAPPY, pages), pages);
      case LZOP:
        require("io.airlift.compress.lzo.LzoDecompressor", "io.airlift:aircompressor");
        return new StreamSource(() -> LzopStreams.decompress(stream(pages)), pages);
      case LZO:
        require("io.airlift.compress.lzo.LzoDecompressor", "io.airlift:aircompressor");
        require(
            "org.apache.hadoop.io.compress.CompressionCodec",
            "com.facebook.presto.hadoop:hadoop-apache2");
        return new StreamSource(() -> byBeam(Compression.LZO, pages), pages);
      default:
        throw new IllegalArgumentException(codec + " is an archive");
    }
  }

  private static void require(String className, String dependency) throws IOException {
    try {
      Class.forName(className, false, Decompression.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IOException(
          "its codec is not on the class path. Add the dependency " + dependency, e);
    }
  }

  private static InputStream stream(Pages pages) {
    return new BufferedInputStream(new SourceStream(pages.tail(0)));
  }

  private static InputStream byBeam(Compression compression, Pages pages) throws IOException {
    InputStream stored = stream(pages);
    InputStream content =
        Channels.newInputStream(compression.readDecompressed(Channels.newChannel(stored)));
    return new BulkStream() {
      @Override
      protected int readSome(byte[] into, int from, int count) throws IOException {
        int read = content.read(into, from, count);
        if (read < 0 && stored.read() >= 0) {
          throw new IOException("more follows the end of its " + compression + " data");
        }
        return read;
      }

      @Override
      public void close() throws IOException {
        content.close();
      }
    };
  }

  /** zlib streams, one after another. */
  private static final class ZlibStreams extends BulkStream {
    private final Pages stored;
    private final Inflating data;

    ZlibStreams(Pages stored) {
      this.stored = stored;
      this.data = new Inflating(stored, false);
    }

    @Override
    protected int readSome(byte[] into, int from, int count) throws IOException {
      int read = data.read(into, from, count);
      while (read < 0 && stored.get(data.position()) >= 0) {
        data.startAt(data.position());
        read = data.read(into, from, count);
      }
      return read;
    }

    @Override
    public void close() {
      data.close();
    }
  }

  /** A class of its own, so that the optional library is loaded only when it is used. */
  private static final class Xz {
    /** Twice what {@code xz -9} needs. A header could otherwise ask for 1.5 GiB. */
    private static final int MEMORY_KIB = 130 << 10;

    static InputStream decompress(InputStream stored) throws IOException {
      return new XZInputStream(stored, MEMORY_KIB);
    }
  }
}
