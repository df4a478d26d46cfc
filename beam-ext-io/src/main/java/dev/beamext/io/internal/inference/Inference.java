package dev.beamext.io.internal.inference;

import dev.beamext.io.internal.columns.ColumnOptions;
import dev.beamext.io.internal.files.SourceFile;
import dev.beamext.io.internal.ranges.FileRange;
import dev.beamext.io.internal.ranges.RangeReader;
import dev.beamext.io.internal.ranges.ReadLimits;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RecordReader;
import dev.beamext.io.spi.RowFormat;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.beam.sdk.schemas.Schema;
import org.jspecify.annotations.Nullable;

/** Chooses what to sample, and reads it. */
public final class Inference {
  /** An input up to this size is read whole; of a larger one, about this much is read. */
  private static final long BUDGET = 16 << 20;

  private static final int MAX_FILES = 200;
  private static final int WINDOWS = 32;

  /** How far a compressed file is taken to inflate. */
  private static final int INFLATION = 16;

  private final RowFormat format;
  private final ReadLimits limits;
  private final Sample sample;
  private final RecordFormat<Boolean> sampling;
  private String fileInHand = "";

  private Inference(RowFormat format, ColumnOptions options, ReadLimits limits) {
    this.format = format;
    this.limits = limits;
    this.sample = new Sample(format, options);
    this.sampling = this::open;
  }

  /** The schema of these files. It has no field if they have no header and no record. */
  public static Schema infer(
      RowFormat format, List<SourceFile> files, ColumnOptions options, ReadLimits limits)
      throws IOException {
    Inference inference = new Inference(format, options, limits);
    int count = Math.min(files.size(), MAX_FILES);
    List<SourceFile> chosen = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      chosen.add(files.get((int) spread(i, count, files.size() - 1)));
    }
    boolean small = chosen.stream().mapToLong(SourceFile::size).sum() <= BUDGET;
    for (SourceFile file : chosen) {
      long share = small ? INFLATION * Math.max(file.size(), BUDGET / count) : BUDGET / count;
      inference.sample(file, share, Math.max(2, WINDOWS / count));
    }
    inference.sample.endFile();
    return inference.sample.schema();
  }

  /** The {@code i}th of {@code count} evenly spaced numbers from 0 to {@code last}. */
  private static long spread(int i, int count, long last) {
    return count == 1 ? 0 : last * i / (count - 1);
  }

  private void sample(SourceFile file, long share, int windows) throws IOException {
    if (file.size() <= share
        || !file.isSeekable()
        || !file.isPlain()
        || !format.isSplittable()
        || !limits.splitting()) {
      read(FileRange.whole(file), share);
    } else {
      long length = share / windows;
      for (int i = 0; i < windows; i++) {
        long start = spread(i, windows, file.size() - length);
        read(FileRange.of(file, start, start + length), share);
      }
    }
  }

  private void read(FileRange range, long bytes) throws IOException {
    try (RangeReader reader = RangeReader.sample(range, sampling, limits)) {
      // A format that reads far ahead shows no useful position, so its records are counted too.
      long end = range.start() + bytes;
      long records = 0;
      while ((reader.position() <= end || records < bytes / 1000) && reader.next() != null) {
        records++;
      }
    }
  }

  private RecordReader<Boolean> open(RecordInput in) throws IOException {
    if (!in.fileName().equals(fileInHand)) {
      // Each entry of an archive is a file too.
      sample.endFile();
      fileInHand = in.fileName();
    }
    sample.startRange(in);
    RowReader rows = format.open(in, sample);
    return new RecordReader<>() {
      @Override
      public @Nullable Boolean read() throws IOException {
        sample.clear();
        if (!rows.read()) {
          return null;
        }
        sample.endRecord();
        return true;
      }

      @Override
      public void close() throws IOException {
        rows.close();
      }
    };
  }
}
