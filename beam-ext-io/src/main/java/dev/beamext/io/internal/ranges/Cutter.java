package dev.beamext.io.internal.ranges;

import dev.beamext.io.internal.files.SourceFile;
import java.io.IOException;
import java.util.List;

/**
 * Makes the initial cuts. Only its head tells whether a compressed file splits, so the first few
 * that are large enough to cut are looked at, and stand for the rest. A wrong guess costs only
 * time: the first range of a file that does not split reads all of it, and the others nothing.
 */
public final class Cutter {
  private static final int MAX_LOOKS = 8;

  private final ReadPlan plan;
  private final long size;
  private int looks;
  private boolean anySplits;

  /** Cuts into ranges of about {@code size} stored bytes. */
  public Cutter(ReadPlan plan, long size) {
    this.plan = plan;
    this.size = size;
  }

  public List<FileRange> cut(FileRange range) {
    if (!plan.maySplit(range.file())) {
      return List.of(range);
    }
    List<FileRange> ranges = range.cut(size, plan.limits().minBundleSize());
    return ranges.size() == 1 || splits(range.file()) ? ranges : List.of(range);
  }

  private boolean splits(SourceFile file) {
    if (!file.codec().mayHaveBlocks()) {
      return true;
    }
    if (looks == MAX_LOOKS) {
      return anySplits;
    }
    looks++;
    try (RangeReader head =
        RangeReader.sample(FileRange.whole(file), plan.format(), plan.limits())) {
      boolean splits = head.isWorthCutting() && head.next() != null && head.isWorthCutting();
      anySplits |= splits;
      return splits;
    } catch (IOException e) {
      // The file's reader will meet this too, where a runner retries and reports it.
      return false;
    }
  }
}
