package dev.beamext.io;

import dev.beamext.io.internal.files.FileSelection;
import dev.beamext.io.internal.files.ListFilesFn;
import dev.beamext.io.internal.files.Listing;
import dev.beamext.io.internal.inference.Inference;
import dev.beamext.io.internal.ranges.ReadPlan;
import dev.beamext.io.internal.ranges.RecordOrFaultCoder;
import dev.beamext.io.internal.source.PatternSource;
import dev.beamext.io.internal.splittable.ReadFileFn;
import dev.beamext.io.spi.RowFormat;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.FileIO;
import org.apache.beam.sdk.io.FileIO.ReadableFile;
import org.apache.beam.sdk.io.Read;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.SchemaCoder;
import org.apache.beam.sdk.schemas.SchemaRegistry;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.SerializableFunction;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.transforms.windowing.BoundedWindow;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.values.PBegin;
import org.apache.beam.sdk.values.PCollection;
import org.joda.time.Duration;
import org.joda.time.Instant;
import org.jspecify.annotations.Nullable;

/** A read whose files are checked and whose schema is known, ready to be put in a pipeline. */
final class PreparedRead<T> {
  /** Long.MAX_VALUE would overflow in Beam's check, at an exception for each record. */
  private static final Duration ANY_SKEW =
      new Duration(BoundedWindow.TIMESTAMP_MIN_VALUE, BoundedWindow.TIMESTAMP_MAX_VALUE);

  private final ReadSpec<T> spec;
  private final Elements.Resolved<T> elements;
  private @Nullable Listing listing;

  PreparedRead(ReadSpec<T> spec, Supplier<SchemaRegistry> registry) {
    this.spec = spec;
    try {
      if (spec.validating() && spec.selection().isAccessible()) {
        listing = spec.selection().list();
      }
      this.elements = spec.elements().resolve(spec.columns(), registry, this::infer);
    } catch (FileNotFoundException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private Schema infer(RowFormat format) throws IOException {
    if (!spec.selection().isAccessible()) {
      throw new IllegalStateException(
          "A schema can be inferred only from files that are known when the pipeline is built."
              + " Give readRows a schema, or give from() a pattern to sample.");
    }
    if (listing == null) {
      listing = spec.selection().list();
    }
    return Inference.infer(format, listing.files(), spec.columns(), spec.limits());
  }

  Schema schema() {
    if (!(elements.coder instanceof SchemaCoder)) {
      throw new IllegalStateException("This read's elements have no schema");
    }
    return ((SchemaCoder<?>) elements.coder).getSchema();
  }

  BoundedSource<T> source() {
    return source(elements.coder, false, 1);
  }

  private <E> BoundedSource<E> source(Coder<E> coder, boolean keepsFaults, int parts) {
    if (spec.selection().pattern() == null) {
      throw new IllegalStateException("Name the files with from(), or use forEachFile()");
    }
    return new PatternSource<>(spec.selection(), listing, plan(keepsFaults), coder, spec, parts);
  }

  @SuppressWarnings("unchecked") // The plan applies the function to records alone.
  private ReadPlan plan(boolean keepsFaults) {
    return ReadPlan.of(
        elements.format,
        spec.limits(),
        keepsFaults,
        (SerializableFunction<Object, Instant>) spec.timestampFn());
  }

  PCollection<T> read(PBegin input, @Nullable ErrorHandler<BadRecord, ?> handler) {
    RunnerHabits runner = new RunnerHabits(input.getPipeline());
    if (spec.selection().pattern() != null && runner.mayRepeatBundles()) {
      PCollection<ReadableFile> files =
          input
              .apply(Create.of("pattern"))
              .apply("List", ParDo.of(new ListFilesFn(spec.selection())))
              .apply(FileIO.readMatches());
      // The listing has applied the filter, to more metadata than it passes on.
      return readEach(files, spec.selection().toBuilder().filter(file -> true).build(), handler);
    }
    int parts = runner.partsOfABundle();
    return records(
        coder -> input.apply("Read", Read.from(source(coder, handler != null, parts))), handler);
  }

  /** Applies a read whose elements have the given coder, and parts its faults from its records. */
  @SuppressWarnings("unchecked") // Without a handler, the elements are the records.
  private PCollection<T> records(
      Function<Coder<Object>, PCollection<Object>> read,
      @Nullable ErrorHandler<BadRecord, ?> handler) {
    if (handler == null) {
      return (PCollection<T>) read.apply((Coder<Object>) elements.coder);
    }
    return PartRejects.apply(
        read.apply(new RecordOrFaultCoder(elements.coder)), elements.coder, handler);
  }

  PCollection<T> readEach(
      PCollection<ReadableFile> files, @Nullable ErrorHandler<BadRecord, ?> handler) {
    return readEach(files, spec.selection(), handler);
  }

  private PCollection<T> readEach(
      PCollection<ReadableFile> files,
      FileSelection selection,
      @Nullable ErrorHandler<BadRecord, ?> handler) {
    Duration skew = spec.allowedSkew();
    if (files.isBounded() == PCollection.IsBounded.UNBOUNDED
        && spec.timestampFn() != null
        && skew == null) {
      throw new IllegalStateException(
          "Files that keep arriving need withTimestampFn(fn, allowedSkew): how far a record's time may lie before its file's.");
    }
    Duration allowed = skew == null ? ANY_SKEW : skew;
    ReadFileFn<Object> fn =
        new ReadFileFn<>(
            selection,
            plan(handler != null),
            new RunnerHabits(files.getPipeline()).spanBytes(),
            allowed);
    PCollection<T> records =
        records(coder -> files.apply("Read", ParDo.of(fn)).setCoder(coder), handler);
    if (skew == null || !skew.isLongerThan(files.getWindowingStrategy().getAllowedLateness())) {
      return records;
    }
    // A record may be behind the watermark by the skew. Later windows inherit this lateness.
    return records.apply("AllowLateness", Window.<T>configure().withAllowedLateness(skew));
  }
}
