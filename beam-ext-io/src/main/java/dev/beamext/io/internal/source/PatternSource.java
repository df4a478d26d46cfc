package dev.beamext.io.internal.source;

import dev.beamext.io.internal.files.FileSelection;
import dev.beamext.io.internal.files.Listing;
import dev.beamext.io.internal.files.SourceLineage;
import dev.beamext.io.internal.ranges.FileRange;
import dev.beamext.io.internal.ranges.ReadPlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.BoundedSource.BoundedReader;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;
import org.jspecify.annotations.Nullable;

/**
 * The source for a pattern, before it is matched. Its {@code validate} stays empty and its bundles
 * know their sizes, because Dataflow calls both on every bundle.
 *
 * @param <T> the type of what the plan's reader returns
 */
public final class PatternSource<T> extends BoundedSource<T> {
  private static final long serialVersionUID = 1L;

  /** Below this, the cost of a cut outweighs a more even load. */
  private static final long SMALLEST_PART = 32 << 20;

  private final FileSelection selection;
  private final ReadPlan plan;
  private final Coder<T> coder;
  private final HasDisplayData display;

  /** Into how many parts a bundle of the size that the runner asks for may be cut. */
  private final int mostParts;

  /** Saves listing again for the split that follows an estimate. A later split lists afresh. */
  private transient @Nullable Listing listing;

  public PatternSource(
      FileSelection selection,
      @Nullable Listing listing,
      ReadPlan plan,
      Coder<T> coder,
      HasDisplayData display,
      int mostParts) {
    this.selection = selection;
    this.listing = listing;
    this.plan = plan;
    this.coder = coder;
    this.display = display;
    this.mostParts = mostParts;
  }

  @Override
  public synchronized long getEstimatedSizeBytes(PipelineOptions options) throws IOException {
    return selection.isAccessible() ? listing().totalBytes() : 0;
  }

  @Override
  public List<? extends BoundedSource<T>> split(
      long desiredBundleSizeBytes, PipelineOptions options) throws IOException {
    long parts = Math.max(1, Math.min(mostParts, desiredBundleSizeBytes / SMALLEST_PART));
    return matchAll().split(desiredBundleSizeBytes / parts, options);
  }

  @Override
  public BoundedReader<T> createReader(PipelineOptions options) throws IOException {
    return matchAll().createReader(options);
  }

  private Listing listing() throws IOException {
    if (listing == null) {
      listing = selection.list();
    }
    return listing;
  }

  private synchronized BundleSource<T> matchAll() throws IOException {
    Listing matched = listing();
    listing = null;
    SourceLineage.reportAll(matched.files());
    List<FileRange> ranges = new ArrayList<>();
    matched.files().forEach(file -> ranges.add(FileRange.whole(file)));
    return new BundleSource<>(ranges, matched.hiddenCount(), plan, coder);
  }

  @Override
  public Coder<T> getOutputCoder() {
    return coder;
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder.delegate(display);
  }
}
