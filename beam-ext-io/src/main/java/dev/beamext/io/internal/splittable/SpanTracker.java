package dev.beamext.io.internal.splittable;

import java.util.function.LongSupplier;
import org.apache.beam.sdk.transforms.splittabledofn.RestrictionTracker;
import org.apache.beam.sdk.transforms.splittabledofn.SplitResult;
import org.jspecify.annotations.Nullable;

/** Tracks a {@link Span}. Runners lock around every call. */
public final class SpanTracker extends RestrictionTracker<Span, SpanTracker.Claim>
    implements RestrictionTracker.HasProgress {
  /**
   * The start of a record, block or zip entry or, with a view of its progress, a file that is read
   * whole.
   */
  public static final class Claim {
    private final long position;
    private final long anchor;
    private final @Nullable LongSupplier wholeProgress;

    Claim(long position, long anchor, @Nullable LongSupplier wholeProgress) {
      this.position = position;
      this.anchor = anchor;
      this.wholeProgress = wholeProgress;
    }
  }

  private Span span;
  private @Nullable Claim last;
  private boolean refused;

  SpanTracker(Span span) {
    this.span = span;
  }

  @Override
  public boolean tryClaim(Claim claim) {
    refused = refused || claim.position >= span.end();
    if (!refused) {
      last = claim;
    }
    return !refused;
  }

  @Override
  public Span currentRestriction() {
    return span;
  }

  private boolean isFullyClaimed() {
    return refused || span.start() == span.end() || (last != null && last.wholeProgress != null);
  }

  @Override
  public @Nullable SplitResult<Span> trySplit(double fractionOfRemainder) {
    long unclaimed = last == null ? span.start() : last.position + 1;
    long cut = unclaimed + (long) ((span.end() - unclaimed) * fractionOfRemainder);
    if (isFullyClaimed() || cut >= span.end()) {
      return null;
    }
    // A checkpoint hands on the last known record start, so that neither side needs the boundary.
    boolean checkpoint = cut == unclaimed;
    long anchor = !checkpoint ? -1 : last == null ? span.anchor() : last.anchor;
    Span residual = Span.of(cut, span.end(), anchor, span.endsAtSeam());
    span = Span.of(span.start(), cut, span.anchor(), !checkpoint);
    return SplitResult.of(span, residual);
  }

  @Override
  public void checkDone() {
    if (!isFullyClaimed()) {
      throw new IllegalStateException("Records of " + span + " were left unread");
    }
  }

  @Override
  public IsBounded isBounded() {
    return IsBounded.BOUNDED;
  }

  @Override
  public Progress getProgress() {
    long reached = refused ? span.end() : span.start();
    if (!refused && last != null) {
      reached = last.wholeProgress == null ? last.position : last.wholeProgress.getAsLong();
    }
    reached = Math.min(reached, span.end());
    return Progress.from((double) (reached - span.start()), (double) (span.end() - reached));
  }
}
