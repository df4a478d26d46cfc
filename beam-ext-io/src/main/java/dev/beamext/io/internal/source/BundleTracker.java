package dev.beamext.io.internal.source;

import dev.beamext.io.internal.ranges.Claims;
import dev.beamext.io.internal.ranges.FileRange;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.apache.beam.sdk.io.BoundedSource;
import org.jspecify.annotations.Nullable;

/**
 * What a bundle's reader shares with the thread that splits it. Beam's {@code OffsetRangeTracker}
 * covers one file and takes a lock for every record; this covers many, and lends out stretches.
 */
final class BundleTracker<T> implements Claims {
  /** How far a claim reaches, while so much is left that no split would want those bytes. */
  private static final long LEASE = 16 << 10;

  private BundleSource<T> source;
  private long totalBytes;

  /** The range being read, and the bytes and split points of those before it. */
  private int current = -1;

  private long bytesBefore;
  private long pointsBefore;

  private long points;
  private long lastClaim;

  /** No split may fall before this offset of the current file. */
  private long claimedUntil;

  private @Nullable LongSupplier wholeProgress;
  private boolean done;

  BundleTracker(BundleSource<T> source) {
    this.source = source;
    this.totalBytes = length(source.ranges);
  }

  private static long length(List<FileRange> ranges) {
    return ranges.stream().mapToLong(FileRange::length).sum();
  }

  synchronized BundleSource<T> source() {
    return source;
  }

  private FileRange range() {
    return source.ranges.get(current);
  }

  /** Moves on, and returns the range to read; null if the bundle has ended. */
  synchronized @Nullable FileRange nextRange() {
    bytesBefore += current < 0 ? 0 : range().length();
    pointsBefore += points;
    points = 0;
    wholeProgress = null;
    done = ++current == source.ranges.size();
    if (done) {
      return null;
    }
    lastClaim = range().start();
    claimedUntil = lastClaim + 1;
    return range();
  }

  @Override
  public synchronized long claim(long position, long claimed) {
    long end = range().end();
    points = claimed;
    if (position >= end) {
      lastClaim = end;
      claimedUntil = end;
      return 0;
    }
    points++;
    lastClaim = position;
    claimedUntil = position + (end - position > 16 * LEASE ? LEASE : 1);
    return claimedUntil;
  }

  @Override
  public synchronized boolean claimWhole(LongSupplier progress) {
    wholeProgress = progress;
    points = 1;
    claimedUntil = range().end();
    return true;
  }

  @Override
  public synchronized long seam() {
    return range().end();
  }

  synchronized double fractionConsumed() {
    if (done) {
      return 1;
    }
    return current < 0 ? 0 : (double) bytesConsumed() / totalBytes;
  }

  private long bytesConsumed() {
    long offset = wholeProgress == null ? lastClaim : wholeProgress.getAsLong();
    return bytesBefore + Math.min(offset, range().end()) - range().start();
  }

  synchronized long splitPointsConsumed() {
    return pointsBefore + Math.max(0, points - 1);
  }

  /**
   * Beam counts from the first record, but an empty file or a blank line before it is claimed too.
   */
  synchronized void forgetSplitPoints() {
    pointsBefore -= splitPointsConsumed();
  }

  synchronized long splitPointsRemaining() {
    if (done) {
      return 0;
    }
    boolean last = current >= 0 && current == source.ranges.size() - 1;
    return last && claimedUntil >= range().end()
        ? 1
        : BoundedSource.BoundedReader.SPLIT_POINTS_UNKNOWN;
  }

  /** Gives up the bytes from about this fraction on, and returns them; null refuses. */
  synchronized @Nullable BundleSource<T> splitAt(double fraction) {
    if (current < 0 || done || !(fraction > 0 && fraction < 1)) {
      return null;
    }
    long target = (long) (fraction * totalBytes);
    if (target < bytesConsumed()) {
      return null;
    }
    List<FileRange> ranges = source.ranges;
    int index = current;
    long into = target - bytesBefore;
    while (index < ranges.size() - 1 && into >= ranges.get(index).length()) {
      into -= ranges.get(index++).length();
    }
    FileRange range = ranges.get(index);
    long cut = range.start() + into;
    if (index == current) {
      cut = Math.max(cut, claimedUntil);
    }
    if (cut > range.start() && !source.plan.maySplit(range.file())) {
      cut = range.end();
    }
    List<FileRange> kept = new ArrayList<>(ranges.subList(0, index));
    List<FileRange> given = new ArrayList<>();
    if (cut > range.start()) {
      kept.add(FileRange.of(range.file(), range.start(), cut));
    }
    if (cut < range.end()) {
      given.add(FileRange.of(range.file(), cut, range.end()));
    }
    given.addAll(ranges.subList(index + 1, ranges.size()));
    if (given.isEmpty()) {
      return null;
    }
    source = source.part(kept, true);
    totalBytes = length(kept);
    return source.part(given, false);
  }
}
