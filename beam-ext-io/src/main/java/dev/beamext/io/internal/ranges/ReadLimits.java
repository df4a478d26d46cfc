package dev.beamext.io.internal.ranges;

import com.google.auto.value.AutoValue;
import java.io.Serializable;

/** The sizes that bound a read's ranges, records and buffer. */
@AutoValue
public abstract class ReadLimits implements Serializable {
  private static final long serialVersionUID = 1L;

  public abstract boolean splitting();

  public abstract long minBundleSize();

  public abstract int maxRecordBytes();

  public abstract int bufferSize();

  public abstract Builder toBuilder();

  public static ReadLimits defaults() {
    return new AutoValue_ReadLimits.Builder()
        .splitting(true)
        .minBundleSize(0)
        .maxRecordBytes(16 << 20)
        .bufferSize(128 << 10)
        .build();
  }

  /** Changes limits. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder splitting(boolean value);

    public abstract Builder minBundleSize(long value);

    public abstract Builder maxRecordBytes(int value);

    public abstract Builder bufferSize(int value);

    public abstract ReadLimits build();
  }
}
