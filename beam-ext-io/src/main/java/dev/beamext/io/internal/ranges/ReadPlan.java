package dev.beamext.io.internal.ranges;

import static java.util.Objects.requireNonNull;

import com.google.auto.value.AutoValue;
import dev.beamext.io.internal.files.Codec;
import dev.beamext.io.internal.files.SourceFile;
import dev.beamext.io.spi.RecordFormat;
import java.io.Serializable;
import org.apache.beam.sdk.transforms.SerializableFunction;
import org.joda.time.Instant;
import org.jspecify.annotations.Nullable;

/** How to read any range, once the files are known. */
@AutoValue
public abstract class ReadPlan implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Its readers may return a {@link MalformedRecordException}, which is cheaper than a throw. */
  public abstract RecordFormat<?> format();

  public abstract ReadLimits limits();

  /** Whether bad records come out as {@link Fault}s; otherwise they fail the read. */
  public abstract boolean keepsFaults();

  public abstract @Nullable SerializableFunction<Object, Instant> timestampFn();

  public static ReadPlan of(
      RecordFormat<?> format,
      ReadLimits limits,
      boolean keepsFaults,
      @Nullable SerializableFunction<Object, Instant> timestampFn) {
    return new AutoValue_ReadPlan(format, limits, keepsFaults, timestampFn);
  }

  /** Whether the file may be cut into ranges. Its format may still choose to read it whole. */
  public final boolean maySplit(SourceFile file) {
    if (!limits().splitting() || !file.isSeekable()) {
      return false;
    }
    if (file.isArchive()) {
      return file.codec() == Codec.ZIP;
    }
    return format().isSplittable() && (file.isPlain() || file.codec().mayHaveBlocks());
  }

  /** The event time of a record or fault. */
  public final Instant timestampOf(Object element, Instant otherwise) {
    SerializableFunction<Object, Instant> fn = timestampFn();
    return fn == null || element instanceof Fault
        ? otherwise
        : requireNonNull(fn.apply(element), "The function of withTimestampFn returned null");
  }
}
