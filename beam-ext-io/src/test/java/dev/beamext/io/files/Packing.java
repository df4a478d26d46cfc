package dev.beamext.io.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdCompressCtx;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntSupplier;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Makes compressed files and archives. */
public enum Packing {
  GZIP(".gz"),
  BGZF(".gz"),
  BZIP2(".bz2"),
  ZSTD(".zst"),
  XZ(".xz"),
  ZLIB(".deflate");

  public final String extension;

  Packing(String extension) {
    this.extension = extension;
  }

  /** A file of one member, stream or frame. */
  public byte[] pack(String text) throws IOException {
    return pack(text, () -> Integer.MAX_VALUE);
  }

  /** A file of members, streams or frames, each holding as many bytes as {@code sizes} says. */
  public byte[] pack(String text, IntSupplier sizes) throws IOException {
    return pack(text.getBytes(UTF_8), sizes);
  }

  public byte[] pack(byte[] bytes, IntSupplier sizes) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    for (int from = 0; from < bytes.length; ) {
      int size = Math.min(bytes.length - from, sizes.getAsInt());
      int to = from + (this == BGZF ? Math.min(size, 0xFF00) : size);
      file.write(member(Arrays.copyOfRange(bytes, from, to)));
      from = to;
    }
    if (this == BGZF) {
      file.write(member(new byte[0]));
    }
    return file.toByteArray();
  }

  public byte[] member(byte[] bytes) throws IOException {
    if (this == BGZF) {
      return bgzf(bytes, Deflater.DEFAULT_COMPRESSION);
    }
    if (this == ZSTD) {
      try (ZstdCompressCtx context = new ZstdCompressCtx()) {
        return context.setChecksum(true).compress(bytes);
      }
    }
    ByteArrayOutputStream member = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (this) {
          case GZIP -> new GZIPOutputStream(member);
          case BZIP2 -> new BZip2CompressorOutputStream(member, 1);
          case XZ -> new XZOutputStream(member, new LZMA2Options(0));
          default -> new DeflaterOutputStream(member);
        }) {
      out.write(bytes);
    }
    return member.toByteArray();
  }

  static byte[] bgzf(byte[] bytes, int level) {
    Deflater deflater = new Deflater(level, true);
    deflater.setInput(bytes);
    deflater.finish();
    byte[] data = new byte[bytes.length + 100];
    int size = deflater.deflate(data);
    deflater.end();
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    return ByteBuffer.allocate(size + 26)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put(new byte[] {0x1F, (byte) 0x8B, 8, 4, 0, 0, 0, 0, 0, -1, 6, 0, 'B', 'C', 2, 0})
        .putShort((short) (size + 25))
        .put(data, 0, size)
        .putInt((int) checksum.getValue())
        .putInt(bytes.length)
        .array();
  }

  public static byte[] join(byte[]... parts) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(all::writeBytes);
    return all.toByteArray();
  }

  /** Takes each entry's name, and then its text or bytes. */
  public static byte[] zip(Object... entries) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(file)) {
      for (int i = 0; i < entries.length; i += 2) {
        zip.putNextEntry(new ZipEntry((String) entries[i]));
        zip.write(bytes(entries[i + 1]));
      }
    }
    return file.toByteArray();
  }

  /** Like {@link #zip}. */
  public static byte[] tar(Object... entries) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(file, "UTF-8")) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (int i = 0; i < entries.length; i += 2) {
        TarArchiveEntry entry = new TarArchiveEntry((String) entries[i]);
        entry.setSize(bytes(entries[i + 1]).length);
        tar.putArchiveEntry(entry);
        tar.write(bytes(entries[i + 1]));
        tar.closeArchiveEntry();
      }
    }
    return file.toByteArray();
  }

  private static byte[] bytes(Object content) {
    return content instanceof String text ? text.getBytes(UTF_8) : (byte[]) content;
  }
}
