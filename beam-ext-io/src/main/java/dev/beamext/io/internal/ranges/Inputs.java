package dev.beamext.io.internal.ranges;

import dev.beamext.io.internal.archives.Entry;
import dev.beamext.io.internal.bytes.BufferedInput;
import dev.beamext.io.internal.bytes.ByteSource;
import dev.beamext.io.internal.bytes.StoredFile;
import dev.beamext.io.internal.codecs.BlockSource;
import dev.beamext.io.internal.codecs.Decompression;
import dev.beamext.io.internal.files.Codec;
import dev.beamext.io.internal.files.SourceFile;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.LongSupplier;

/** Opens the input that suits a file, or an entry of an archive. */
final class Inputs {
  static final long UNKNOWN_SIZE = Long.MAX_VALUE;

  /** Opens something that may fail. */
  interface Opener<T> {
    T open() throws IOException;
  }

  /** What an input reads, and under which terms. */
  static final class Origin {
    final String name;

    /** The stored size, or {@link #UNKNOWN_SIZE}. */
    final long size;

    final Codec codec;

    final ReadLimits limits;
    final LongSupplier progress;

    /** Opens the same bytes again, whole. */
    final Opener<RangeInput> again;

    private Origin(
        String name,
        long size,
        Codec codec,
        ReadLimits limits,
        LongSupplier progress,
        Opener<RangeInput> again) {
      this.name = name;
      this.size = size;
      this.codec = codec;
      this.limits = limits;
      this.progress = progress;
      this.again = again;
    }
  }

  private Inputs() {}

  static RangeInput of(FileRange range, ReadLimits limits, boolean maySplit, Claims claims)
      throws IOException {
    SourceFile file = range.file();
    StoredFile stored = new StoredFile(file);
    Origin origin =
        new Origin(
            file.name(),
            file.isSeekable() ? file.size() : UNKNOWN_SIZE,
            file.codec(),
            limits,
            stored::position,
            () -> of(FileRange.whole(file), limits, false, Claims.upTo(Long.MAX_VALUE)));
    return open(origin, stored, range.start(), range.end(), maySplit, claims);
  }

  static RangeInput of(String name, Entry entry, ReadLimits limits) throws IOException {
    Origin origin =
        new Origin(
            name, entry.size, Codec.of(name), limits, () -> 0, () -> of(name, entry, limits));
    return open(origin, entry.open(), 0, entry.size, false, Claims.upTo(Long.MAX_VALUE));
  }

  private static RangeInput open(
      Origin origin, ByteSource stored, long start, long end, boolean maySplit, Claims claims)
      throws IOException {
    ReadLimits limits = origin.limits;
    // More than the buffer and a footer's look-ahead can hold between them.
    long memory = 8L * limits.maxRecordBytes() + limits.bufferSize() + (2 << 20);
    ByteSource content =
        over(origin.name, stored, () -> Decompression.open(stored, origin.codec, memory));
    if (content instanceof BlockSource) {
      return new BlockInput(origin, (BlockSource) content, start, end, maySplit, claims);
    }
    boolean plain = origin.codec == Codec.UNCOMPRESSED;
    int bufferSize =
        plain ? (int) Math.min(limits.bufferSize() - 1, origin.size) + 1 : limits.bufferSize();
    return new RangeInput(origin, content, bufferSize, start, maySplit && plain, claims);
  }

  /** Opens something over a file's bytes. If that fails it closes them, and names the file. */
  static <T> T over(String name, Closeable stored, Opener<T> opener) throws IOException {
    T opened = null;
    try {
      opened = opener.open();
      return opened;
    } catch (IOException e) {
      throw BufferedInput.cannotRead(name, 0, e);
    } finally {
      if (opened == null) {
        stored.close();
      }
    }
  }
}
