package dev.beamext.io.internal.source;

import dev.beamext.io.internal.ranges.Cutter;
import dev.beamext.io.internal.ranges.FileRange;
import dev.beamext.io.internal.ranges.ReadPlan;
import java.util.ArrayList;
import java.util.List;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.BoundedSource.BoundedReader;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.transforms.display.DisplayData;

/** A run of ranges, from one file or several. It carries no other bundle's files. */
final class BundleSource<T> extends BoundedSource<T> {
  private static final long serialVersionUID = 1L;

  final List<FileRange> ranges;

  /** The hidden files of the whole match if this is its first bundle, which reports them. */
  final int hiddenFiles;

  final ReadPlan plan;
  private final Coder<T> coder;

  BundleSource(List<FileRange> ranges, int hiddenFiles, ReadPlan plan, Coder<T> coder) {
    this.ranges = ranges;
    this.hiddenFiles = hiddenFiles;
    this.plan = plan;
    this.coder = coder;
  }

  /** A bundle of some of these bytes; {@code first} if it starts where this one does. */
  BundleSource<T> part(List<FileRange> part, boolean first) {
    return new BundleSource<>(new ArrayList<>(part), first ? hiddenFiles : 0, plan, coder);
  }

  @Override
  public List<BundleSource<T>> split(long desiredBundleSizeBytes, PipelineOptions options) {
    long minSize = plan.limits().minBundleSize();
    long size = Math.max(1, Math.max(desiredBundleSizeBytes, minSize));
    List<BundleSource<T>> bundles = new ArrayList<>();
    List<FileRange> packed = new ArrayList<>();
    long packedBytes = 0;
    Cutter cutter = new Cutter(plan, size);
    for (FileRange whole : ranges) {
      for (FileRange range : cutter.cut(whole)) {
        if (!packed.isEmpty() && packedBytes >= minSize && packedBytes + range.length() > size) {
          bundles.add(part(packed, bundles.isEmpty()));
          packed.clear();
          packedBytes = 0;
        }
        packed.add(range);
        packedBytes += range.length();
      }
    }
    // Even an empty match gives a bundle, since some runners need one.
    bundles.add(part(packed, bundles.isEmpty()));
    return bundles;
  }

  @Override
  public long getEstimatedSizeBytes(PipelineOptions options) {
    return ranges.stream().mapToLong(range -> Math.min(range.length(), range.file().size())).sum();
  }

  @Override
  public BoundedReader<T> createReader(PipelineOptions options) {
    return new BundleReader<>(this);
  }

  @Override
  public Coder<T> getOutputCoder() {
    return coder;
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder.add(DisplayData.item("ranges", toString()).withLabel("Ranges"));
  }

  @Override
  public String toString() {
    if (ranges.isEmpty()) {
      return "no files";
    }
    FileRange first = ranges.get(0);
    String others = ranges.size() == 1 ? "" : " and " + (ranges.size() - 1) + " more";
    return first.file().name() + " [" + first.start() + ", " + first.end() + ")" + others;
  }
}
