package dev.beamext.bench.files;

import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStream;
import dev.beamext.bench.data.Inputs;
import dev.beamext.bench.data.Shape;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorOutputStream;

/** A compressed input, small enough to read in under a second. */
enum Packed {
  GZIP(".gz", 40_000_000, Integer.MAX_VALUE),
  BGZF(".bgz", 40_000_000, 0xFF00),
  ZSTD(".zst", 40_000_000, Integer.MAX_VALUE),
  ZSTD_FRAMES(".zstd", 40_000_000, 1 << 20),
  /** One stream of the default 900 kB blocks. */
  BZIP2(".bz2", 20_000_000, Integer.MAX_VALUE),
  XZ(".xz", 20_000_000, Integer.MAX_VALUE),
  ZIP(".zip", 40_000_000, Integer.MAX_VALUE);

  private static final int BUFFER = 1 << 16;

  final String extension;
  private final long size;
  private final int memberSize;

  Packed(String extension, long size, int memberSize) {
    this.extension = extension;
    this.size = size;
    this.memberSize = memberSize;
  }

  /** The plain file that lies beside a compressed one. */
  Path plainOf(Path packed) {
    String name = packed.toString();
    return Path.of(name.substring(0, name.length() - extension.length()));
  }

  Path input(Shape shape) throws Exception {
    return input(shape, size);
  }

  Path input(Shape shape, long plainBytes) throws Exception {
    Path plain = Inputs.csv(shape, plainBytes);
    return Inputs.cached(
        plain.getFileName() + extension,
        path -> {
          try (InputStream in = Files.newInputStream(plain);
              OutputStream out = Files.newOutputStream(path)) {
            byte[] content = in.readNBytes(memberSize);
            for (; content.length > 0; content = in.readNBytes(memberSize)) {
              out.write(member(content));
            }
            if (this == BGZF) {
              out.write(member(content));
            }
          }
        });
  }

  private byte[] member(byte[] content) throws IOException {
    ByteArrayOutputStream member = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (this) {
          case GZIP, BGZF -> new GZIPOutputStream(member);
          case ZSTD, ZSTD_FRAMES -> new ZstdOutputStream(member).setChecksum(true);
          case BZIP2 -> new BZip2CompressorOutputStream(member);
          case XZ -> new XZCompressorOutputStream(member, 1);
          case ZIP -> {
            ZipOutputStream zip = new ZipOutputStream(member);
            zip.putNextEntry(new ZipEntry("trips.csv"));
            yield zip;
          }
        }) {
      out.write(content);
    }
    return this == BGZF ? withSizeField(member.toByteArray()) : member.toByteArray();
  }

  /** Turns a gzip member with the plain ten-byte header into a BGZF one. */
  private static byte[] withSizeField(byte[] gzip) {
    return ByteBuffer.allocate(gzip.length + 8)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put(gzip, 0, 10)
        .put(3, (byte) 4)
        .put(new byte[] {6, 0, 'B', 'C', 2, 0})
        .putShort((short) (gzip.length + 7))
        .put(gzip, 10, gzip.length - 10)
        .array();
  }

  /** A file's content, through the codec's usual library. */
  InputStream open(Path file) throws IOException {
    InputStream stored = Files.newInputStream(file);
    return switch (this) {
      case GZIP, BGZF -> new GZIPInputStream(stored, BUFFER);
      case ZSTD, ZSTD_FRAMES -> new ZstdInputStream(stored);
      case BZIP2 -> new BZip2CompressorInputStream(new BufferedInputStream(stored, BUFFER), true);
      case XZ -> new XZCompressorInputStream(new BufferedInputStream(stored, BUFFER), true);
      case ZIP -> {
        ZipInputStream zip = new ZipInputStream(new BufferedInputStream(stored, BUFFER));
        zip.getNextEntry();
        yield zip;
      }
    };
  }

  /** Decompresses a file, and drops the content. */
  void decompress(Path file) throws IOException {
    try (InputStream content = open(file)) {
      byte[] buffer = new byte[2 * BUFFER];
      long total = 0;
      for (int read = 0; read >= 0; read = content.read(buffer)) {
        total += read;
      }
      if (total != Files.size(plainOf(file))) {
        throw new IOException(file + " gave " + total + " bytes");
      }
    }
  }
}
