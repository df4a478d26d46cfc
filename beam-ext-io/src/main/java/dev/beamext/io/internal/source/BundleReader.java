package dev.beamext.io.internal.source;

import dev.beamext.io.internal.ranges.FileRange;
import dev.beamext.io.internal.ranges.RangeReader;
import dev.beamext.io.internal.ranges.ReadPlan;
import dev.beamext.io.internal.ranges.Tally;
import java.io.IOException;
import java.util.NoSuchElementException;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.transforms.windowing.BoundedWindow;
import org.joda.time.Instant;
import org.jspecify.annotations.Nullable;

/** Reads a bundle's ranges in turn. */
final class BundleReader<T> extends BoundedSource.BoundedReader<T> {
  private final ReadPlan plan;
  private final int hiddenFiles;
  private final BundleTracker<T> tracker;
  private final Tally tally = new Tally();
  private @Nullable RangeReader range;
  private @Nullable Object current;
  private boolean finished;

  BundleReader(BundleSource<T> source) {
    this.plan = source.plan;
    this.hiddenFiles = source.hiddenFiles;
    this.tracker = new BundleTracker<>(source);
  }

  @Override
  public boolean start() throws IOException {
    boolean any = advance();
    tracker.forgetSplitPoints();
    return any;
  }

  @Override
  public boolean advance() throws IOException {
    Object next = null;
    try {
      do {
        next = range == null ? null : range.next();
      } while (next == null && openNextRange());
    } finally {
      current = next;
      if (next == null) {
        // Not every runner closes a reader that has failed.
        close();
      }
    }
    return next != null;
  }

  private boolean openNextRange() throws IOException {
    if (finished) {
      return false;
    }
    closeRange();
    FileRange next = tracker.nextRange();
    if (next == null) {
      tally.report(hiddenFiles);
      return false;
    }
    range = RangeReader.open(next, plan, tracker, tally);
    return true;
  }

  @Override
  @SuppressWarnings("unchecked") // The source's type is that of the plan's elements.
  public T getCurrent() {
    if (current == null) {
      throw new NoSuchElementException();
    }
    return (T) current;
  }

  @Override
  public Instant getCurrentTimestamp() {
    return plan.timestampOf(getCurrent(), BoundedWindow.TIMESTAMP_MIN_VALUE);
  }

  @Override
  public BoundedSource<T> getCurrentSource() {
    return tracker.source();
  }

  @Override
  public @Nullable BoundedSource<T> splitAtFraction(double fraction) {
    return tracker.splitAt(fraction);
  }

  @Override
  public Double getFractionConsumed() {
    return tracker.fractionConsumed();
  }

  @Override
  public long getSplitPointsConsumed() {
    return tracker.splitPointsConsumed();
  }

  @Override
  public long getSplitPointsRemaining() {
    return tracker.splitPointsRemaining();
  }

  private void closeRange() throws IOException {
    RangeReader open = range;
    range = null;
    if (open != null) {
      open.close();
    }
  }

  @Override
  public void close() throws IOException {
    finished = true;
    closeRange();
  }
}
