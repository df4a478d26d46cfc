package dev.beamext.io;

import com.google.auto.value.AutoValue;
import dev.beamext.io.internal.columns.ColumnOptions;
import dev.beamext.io.internal.files.FileSelection;
import dev.beamext.io.internal.ranges.ReadLimits;
import java.io.Serializable;
import java.util.Objects;
import org.apache.beam.sdk.transforms.SerializableFunction;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;
import org.joda.time.Duration;
import org.joda.time.Instant;
import org.jspecify.annotations.Nullable;

/** Everything that the user has said about a read. */
@AutoValue
abstract class ReadSpec<T> implements Serializable, HasDisplayData {
  private static final long serialVersionUID = 1L;

  abstract Elements<T> elements();

  abstract FileSelection selection();

  abstract ReadLimits limits();

  abstract ColumnOptions columns();

  abstract boolean validating();

  abstract @Nullable SerializableFunction<T, Instant> timestampFn();

  abstract @Nullable Duration allowedSkew();

  abstract Builder<T> toBuilder();

  static <T> ReadSpec<T> of(Elements<T> elements) {
    return new AutoValue_ReadSpec.Builder<T>()
        .elements(elements)
        .selection(FileSelection.defaults())
        .limits(ReadLimits.defaults())
        .columns(ColumnOptions.defaults())
        .validating(true)
        .build();
  }

  @Override
  public final void populateDisplayData(DisplayData.Builder builder) {
    Object format = elements().format;
    SerializableFunction<T, Instant> timestampFn = timestampFn();
    builder
        .addIfNotNull(
            DisplayData.item("filePattern", selection().pattern()).withLabel("File pattern"))
        .add(
            DisplayData.item("format", format.getClass().getName().replace("AutoValue_", ""))
                .withLabel("Format"))
        .add(DisplayData.item("compression", selection().compression().name()))
        .add(DisplayData.item("emptyMatchTreatment", selection().emptyMatchTreatment().name()))
        .add(DisplayData.item("splittable", limits().splitting()))
        .addIfNotDefault(DisplayData.item("minBundleSize", limits().minBundleSize()), 0L)
        .add(DisplayData.item("maxRecordBytes", limits().maxRecordBytes()))
        .addIfNotDefault(DisplayData.item("validation", validating()), true)
        .addIfNotNull(DisplayData.item("zone", Objects.toString(columns().zone(), null)))
        .addIfNotNull(
            DisplayData.item(
                "timestampFn", timestampFn == null ? null : timestampFn.getClass().getName()));
    if (format instanceof HasDisplayData) {
      builder.include("format", (HasDisplayData) format);
    }
  }

  @AutoValue.Builder
  abstract static class Builder<T> {
    abstract Builder<T> elements(Elements<T> value);

    abstract Builder<T> selection(FileSelection value);

    abstract Builder<T> limits(ReadLimits value);

    abstract Builder<T> columns(ColumnOptions value);

    abstract Builder<T> validating(boolean value);

    abstract Builder<T> timestampFn(SerializableFunction<T, Instant> value);

    abstract Builder<T> allowedSkew(@Nullable Duration value);

    abstract ReadSpec<T> build();
  }
}
