package dev.beamext.io.internal.files;

import java.util.Locale;
import java.util.Map;
import org.apache.beam.sdk.io.Compression;

/** How a file is compressed: Beam's {@link Compression}s, and xz. */
public enum Codec {
  UNCOMPRESSED,
  GZIP,
  BZIP2,
  ZSTD,
  XZ,
  DEFLATE,
  SNAPPY,
  LZO,
  LZOP,
  ZIP;

  private static final Map<String, Codec> BY_EXTENSION =
      Map.ofEntries(
          Map.entry("gz", GZIP),
          Map.entry("gzip", GZIP),
          Map.entry("bgz", GZIP),
          Map.entry("bgzf", GZIP),
          Map.entry("bz2", BZIP2),
          Map.entry("zst", ZSTD),
          Map.entry("zstd", ZSTD),
          Map.entry("xz", XZ),
          Map.entry("deflate", DEFLATE),
          Map.entry("zlib", DEFLATE),
          Map.entry("snappy", SNAPPY),
          Map.entry("lzo_deflate", LZO),
          Map.entry("lzo", LZOP),
          Map.entry("zip", ZIP));

  private static final Map<String, Codec> BY_TAR_EXTENSION =
      Map.of(
          "tar", UNCOMPRESSED, "tgz", GZIP, "tbz", BZIP2, "tbz2", BZIP2, "tzst", ZSTD, "txz", XZ);

  /** The codec that a name's extension stands for. */
  public static Codec of(String name) {
    String extension = extension(name);
    return BY_EXTENSION.getOrDefault(
        extension, BY_TAR_EXTENSION.getOrDefault(extension, UNCOMPRESSED));
  }

  /** Whether this is the name of a tar file, compressed or not. */
  public static boolean namesTar(String name) {
    String extension = extension(name);
    Codec codec = BY_EXTENSION.getOrDefault(extension, ZIP);
    return BY_TAR_EXTENSION.containsKey(extension)
        || (codec != ZIP && name.regionMatches(true, name.lastIndexOf('.') - 4, ".tar", 0, 4));
  }

  private static String extension(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /** Whether a file that starts so is one that its store has decompressed, as some do for gzip. */
  public boolean isAlreadyUndone(int firstByte) {
    return this == GZIP && firstByte != 0x1F;
  }

  /** Whether a file of this kind may consist of blocks that can be decompressed alone. */
  public boolean mayHaveBlocks() {
    return this == GZIP || this == BZIP2 || this == ZSTD;
  }
}
