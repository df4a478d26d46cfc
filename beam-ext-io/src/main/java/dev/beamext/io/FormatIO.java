package dev.beamext.io;

import static java.util.Objects.requireNonNull;

import dev.beamext.io.internal.columns.ColumnOptions;
import dev.beamext.io.internal.files.FileSelection;
import dev.beamext.io.internal.ranges.ReadLimits;
import dev.beamext.io.internal.spelling.DateFormats;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RowFormat;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.Compression;
import org.apache.beam.sdk.io.FileIO.ReadableFile;
import org.apache.beam.sdk.io.fs.EmptyMatchTreatment;
import org.apache.beam.sdk.io.fs.MatchResult.Metadata;
import org.apache.beam.sdk.options.ValueProvider;
import org.apache.beam.sdk.options.ValueProvider.StaticValueProvider;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.SchemaRegistry;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.SerializableFunction;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.PBegin;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.joda.time.Duration;
import org.joda.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Reads record files in parallel, exactly.
 *
 * <pre>{@code
 * PCollection<Row> rows = p.apply(FormatIO.readRows(Csv.format(), schema).from("trips/*.csv"));
 * }</pre>
 *
 * <p>However a file is cut, its ranges together give the records and rejects of one sequential
 * read, or the job fails.
 */
public final class FormatIO {
  private FormatIO() {}

  /** Reads a format's own records. */
  public static <T> Read<T> read(RecordFormat<T> format, Coder<T> coder) {
    return new Read<>(ReadSpec.of(Elements.records(format, coder)), null);
  }

  /** Reads the schema's columns, by name, and skips the files' others. */
  public static Read<Row> readRows(RowFormat format, Schema schema) {
    return new Read<>(ReadSpec.of(Elements.rows(format, schema)), null);
  }

  /**
   * Reads every column, with a schema that is inferred when the pipeline is built. A column or
   * value that the sample missed makes a bad record.
   */
  public static Read<Row> readRows(RowFormat format) {
    return new Read<>(ReadSpec.of(Elements.inferredRows(format)), null);
  }

  /** Reads objects of a Java record class, or of any class that has a Beam schema. */
  public static <T> Read<T> readAs(RowFormat format, Class<T> type) {
    return new Read<>(ReadSpec.of(Elements.objects(format, type)), null);
  }

  /** Infers a schema from all of a small input, or from a sample across a large one. */
  public static Schema inferSchema(RowFormat format, String pattern) {
    return readRows(format).from(pattern).getSchema();
  }

  /**
   * A read and its options. Each method returns a changed copy.
   *
   * @param <T> the type of an element
   */
  public static final class Read<T> extends PTransform<PBegin, PCollection<T>> {
    private static final long serialVersionUID = 1L;

    private final ReadSpec<T> spec;
    private final transient @Nullable ErrorHandler<BadRecord, ?> handler;

    private Read(ReadSpec<T> spec, @Nullable ErrorHandler<BadRecord, ?> handler) {
      super("FormatIO.Read");
      this.spec = spec;
      this.handler = handler;
    }

    private Read<T> with(ReadSpec.Builder<T> changed) {
      return new Read<>(changed.build(), handler);
    }

    private Read<T> with(FileSelection.Builder changed) {
      return with(spec.toBuilder().selection(changed.build()));
    }

    private Read<T> with(ReadLimits.Builder changed) {
      return with(spec.toBuilder().limits(changed.build()));
    }

    private Read<T> with(ColumnOptions.Builder changed) {
      check(spec.elements().hasColumns, "This option needs columns: use readRows or readAs");
      return with(spec.toBuilder().columns(changed.build()));
    }

    private static void check(boolean holds, String message) {
      if (!holds) {
        throw new IllegalArgumentException(message);
      }
    }

    /** A file, a pattern, or a folder for all the files beneath it, on any Beam file system. */
    public Read<T> from(String pattern) {
      check(!pattern.isEmpty(), "The file pattern is empty");
      return from(StaticValueProvider.of(pattern));
    }

    /** Like {@link #from(String)}, for a pattern that a template learns when it runs. */
    public Read<T> from(ValueProvider<String> pattern) {
      return with(spec.selection().toBuilder().pattern(requireNonNull(pattern)));
    }

    /** How the files are compressed; by default their extensions tell. */
    public Read<T> withCompression(Compression compression) {
      return with(spec.selection().toBuilder().compression(compression));
    }

    /** Whether a pattern may match nothing; by default it may not. */
    public Read<T> withEmptyMatchTreatment(EmptyMatchTreatment treatment) {
      return with(spec.selection().toBuilder().emptyMatchTreatment(treatment));
    }

    /** Reads only the matched files that pass this test. */
    public Read<T> withFileFilter(SerializableFunction<Metadata, Boolean> filter) {
      return with(spec.selection().toBuilder().filter(requireNonNull(filter)));
    }

    /** Does not look for the files while the pipeline is built. */
    public Read<T> withoutValidation() {
      return with(spec.toBuilder().validating(false));
    }

    /** The least size of an initial bundle, in bytes; 0 by default. */
    public Read<T> withMinBundleSize(long bytes) {
      check(bytes >= 0, "The least bundle size must not be negative");
      return with(spec.limits().toBuilder().minBundleSize(bytes));
    }

    /** Reads each file in one piece. A pattern still splits between files. */
    public Read<T> withoutSplitting() {
      return with(spec.limits().toBuilder().splitting(false));
    }

    /** The longest record, 16 MiB by default and 512 MiB at most. A longer one fails the job. */
    public Read<T> withMaxRecordBytes(int bytes) {
      check(bytes > 0 && bytes <= 512 << 20, "The record limit must be from 1 byte to 512 MiB");
      return with(spec.limits().toBuilder().maxRecordBytes(bytes));
    }

    /** A reader's first buffer size, 128 KiB by default. It grows for a longer record. */
    public Read<T> withBufferSize(int bytes) {
      check(bytes > 0 && bytes <= 512 << 20, "The buffer size must be from 1 byte to 512 MiB");
      return with(spec.limits().toBuilder().bufferSize(bytes));
    }

    /** Gives each record its event time. */
    public Read<T> withTimestampFn(SerializableFunction<T, Instant> fn) {
      return with(spec.toBuilder().timestampFn(requireNonNull(fn)).allowedSkew(null));
    }

    /**
     * Gives each record its event time. Under {@link #forEachFile}, a record that is older than its
     * file's timestamp by more than {@code allowedSkew} is a bad record, and the output allows that
     * much lateness.
     */
    public Read<T> withTimestampFn(SerializableFunction<T, Instant> fn, Duration allowedSkew) {
      check(allowedSkew.getMillis() >= 0, "The allowed skew must not be negative");
      return with(spec.toBuilder().timestampFn(requireNonNull(fn)).allowedSkew(allowedSkew));
    }

    /** Lets a file lack these nullable columns. */
    public Read<T> withOptionalColumns(String... columns) {
      Set<String> all = new HashSet<>(spec.columns().optionalColumns());
      all.addAll(List.of(columns));
      return with(spec.columns().toBuilder().optionalColumns(all));
    }

    /** Other names that the schema's {@code column} has in files. */
    public Read<T> withAlias(String column, String... namesInFiles) {
      check(namesInFiles.length > 0, "Give at least one other name");
      Map<String, String> all = new HashMap<>(spec.columns().aliases());
      for (String name : List.of(namesInFiles)) {
        String other = all.put(name, requireNonNull(column));
        check(other == null || other.equals(column), name + " is already an alias of " + other);
      }
      return with(spec.columns().toBuilder().aliases(all));
    }

    /**
     * {@link java.time.format.DateTimeFormatter} patterns, in English, to try before the usual
     * spellings. Their order of day and month holds for those too.
     */
    public Read<T> withDateFormat(String... patterns) {
      List<String> all = new ArrayList<>(spec.columns().dateFormats());
      all.addAll(List.of(patterns));
      check(!new DateFormats(all).isEmpty(), "Give at least one pattern");
      return with(spec.columns().toBuilder().dateFormats(all));
    }

    /** Numbers are written as {@code 1.234,5}. */
    public Read<T> withDecimalComma() {
      return with(spec.columns().toBuilder().decimalMark(','));
    }

    /** Numbers are written as {@code 1,234.5}. */
    public Read<T> withDecimalPoint() {
      return with(spec.columns().toBuilder().decimalMark('.'));
    }

    /** The zone of times that state none; UTC by default, and never the JVM's. */
    public Read<T> withZone(ZoneId zone) {
      return with(spec.columns().toBuilder().zone(requireNonNull(zone)));
    }

    /** What a number in a time column counts since 1970; by default its length tells. */
    public Read<T> withEpochUnit(TimeUnit unit) {
      return with(spec.columns().toBuilder().epochUnit(requireNonNull(unit)));
    }

    /** Infers only the columns' names, and leaves every value as text. */
    public Read<T> withoutTypeInference() {
      return with(spec.columns().toBuilder().infersTypes(false));
    }

    /**
     * Sends bad records there, as {@link Reject}s. Without a handler the first one fails the job.
     */
    public Read<T> withErrorHandler(ErrorHandler<BadRecord, ?> errorHandler) {
      return new Read<>(spec, requireNonNull(errorHandler));
    }

    /** The schema of this read's elements. Where that is inferred, each call samples the files. */
    public Schema getSchema() {
      return new PreparedRead<>(
              spec.toBuilder().validating(false).build(), SchemaRegistry::createDefault)
          .schema();
    }

    /** This read as a source. A source has one output, so it cannot have an error handler. */
    public BoundedSource<T> toSource() {
      if (handler != null) {
        throw new IllegalStateException(
            "A source cannot have an error handler; apply the read itself");
      }
      return new PreparedRead<>(spec, SchemaRegistry::createDefault).source();
    }

    /**
     * This read for files that arrive as elements, perhaps without end. A pattern from {@link
     * #from} then serves only to infer a schema.
     */
    public PTransform<PCollection<ReadableFile>, PCollection<T>> forEachFile() {
      return new ForEachFile<>(spec.toBuilder().validating(false).build(), handler);
    }

    @Override
    public PCollection<T> expand(PBegin input) {
      return new PreparedRead<>(spec, input.getPipeline()::getSchemaRegistry).read(input, handler);
    }

    @Override
    public void populateDisplayData(DisplayData.Builder builder) {
      builder.delegate(spec);
    }
  }
}
