package dev.beamext.io.internal.splittable;

import dev.beamext.io.internal.files.FileSelection;
import dev.beamext.io.internal.files.SourceFile;
import dev.beamext.io.internal.files.SourceLineage;
import dev.beamext.io.internal.ranges.Claims;
import dev.beamext.io.internal.ranges.Cutter;
import dev.beamext.io.internal.ranges.FileRange;
import dev.beamext.io.internal.ranges.RangeReader;
import dev.beamext.io.internal.ranges.ReadPlan;
import dev.beamext.io.internal.ranges.Tally;
import dev.beamext.io.spi.MalformedRecordException;
import java.io.IOException;
import java.util.function.LongSupplier;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.io.Compression;
import org.apache.beam.sdk.io.FileIO.ReadableFile;
import org.apache.beam.sdk.schemas.logicaltypes.Timestamp;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.splittabledofn.RestrictionTracker;
import org.joda.time.Duration;
import org.joda.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Reads each file that it is given.
 *
 * @param <T> the type of what the plan's reader returns
 */
@DoFn.BoundedPerElement
public final class ReadFileFn<T> extends DoFn<ReadableFile, T> {
  private static final long serialVersionUID = 1L;

  private final FileSelection selection;
  private final ReadPlan plan;
  private final long spanBytes;
  private final Duration allowedSkew;
  private transient @Nullable SourceLineage lineage;

  public ReadFileFn(FileSelection selection, ReadPlan plan, long spanBytes, Duration allowedSkew) {
    this.selection = selection;
    this.plan = plan;
    this.spanBytes = spanBytes;
    this.allowedSkew = allowedSkew;
  }

  private SourceFile describe(ReadableFile file) {
    Compression asked = selection.compression();
    // Beam's guess by extension knows fewer kinds; a choice that differs from it is the user's.
    Compression guess = Compression.detect(file.getMetadata().resourceId().toString());
    boolean chosen = asked == Compression.AUTO && file.getCompression() != guess;
    return SourceFile.of(file.getMetadata(), chosen ? file.getCompression() : asked);
  }

  @GetInitialRestriction
  public Span initialSpan(@Element ReadableFile file) {
    return Span.of(0, FileRange.whole(describe(file)).end(), -1, true);
  }

  @SplitRestriction
  public void split(@Element ReadableFile file, @Restriction Span span, OutputReceiver<Span> out) {
    SourceFile source = describe(file);
    if (!selection.accepts(file.getMetadata())) {
      return;
    }
    Cutter cutter = new Cutter(plan, Math.max(spanBytes, plan.limits().minBundleSize()));
    for (FileRange range : cutter.cut(FileRange.of(source, span.start(), span.end()))) {
      out.output(
          Span.of(
              range.start(),
              range.end(),
              range.start() == span.start() ? span.anchor() : -1,
              range.end() < span.end() || span.endsAtSeam()));
    }
  }

  @GetSize
  public double size(@Restriction Span span) {
    return (double) (span.end() - span.start());
  }

  @NewTracker
  public SpanTracker newTracker(@Restriction Span span) {
    return new SpanTracker(span);
  }

  @GetRestrictionCoder
  public Coder<Span> spanCoder() {
    return new Span.SpanCoder();
  }

  @Override
  @SuppressWarnings("deprecation") // Beam has no other way to emit before the element's time.
  public Duration getAllowedTimestampSkew() {
    return allowedSkew;
  }

  @ProcessElement
  @SuppressWarnings("unchecked") // T is the type of the plan's elements.
  public void process(
      @Element ReadableFile file,
      @Timestamp Instant arrival,
      RestrictionTracker<Span, SpanTracker.Claim> tracker,
      OutputReceiver<T> out)
      throws IOException {
    Span span = tracker.currentRestriction();
    FileRange range = FileRange.of(describe(file), span.start(), span.end());
    Tally tally = new Tally();
    try (RangeReader reader = RangeReader.open(range, plan, new TrackerClaims(tracker), tally)) {
      for (Object next = reader.next(); next != null; next = reader.next()) {
        Instant time = plan.timestampOf(next, arrival);
        if (arrival.getMillis() - time.getMillis() > allowedSkew.getMillis()) {
          next = reader.reject(tooOld(time, arrival));
          time = arrival;
        }
        out.outputWithTimestamp((T) next, time);
      }
    }
    tally.report(0);
    if (span.start() == 0) {
      if (lineage == null) {
        lineage = new SourceLineage();
      }
      lineage.reportNext(range.file());
    }
  }

  private MalformedRecordException tooOld(Instant time, Instant arrival) {
    return new MalformedRecordException(
        String.format(
            "the record's time, %s, is more than %s before its file's, %s. To keep such records,"
                + " give withTimestampFn a larger allowed skew.",
            time, allowedSkew, arrival));
  }

  private static final class TrackerClaims implements Claims {
    private final RestrictionTracker<Span, SpanTracker.Claim> tracker;

    TrackerClaims(RestrictionTracker<Span, SpanTracker.Claim> tracker) {
      this.tracker = tracker;
    }

    @Override
    public long claim(long position, long claimed) {
      return tracker.tryClaim(new SpanTracker.Claim(position, position, null)) ? position + 1 : 0;
    }

    @Override
    public boolean claimBlock(long block, long firstRecord, long claimed) {
      return tracker.tryClaim(new SpanTracker.Claim(block, firstRecord, null));
    }

    @Override
    public boolean claimWhole(LongSupplier progress) {
      return tracker.tryClaim(new SpanTracker.Claim(0, -1, progress));
    }

    @Override
    public long seam() {
      Span span = tracker.currentRestriction();
      return span.endsAtSeam() ? span.end() : NO_SEAM;
    }

    @Override
    public long anchor() {
      return tracker.currentRestriction().anchor();
    }
  }
}
