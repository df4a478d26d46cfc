package dev.beamext.io.internal.columns;

import com.google.auto.value.AutoValue;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** How a read matches names and reads values. */
@AutoValue
public abstract class ColumnOptions implements Serializable {
  private static final long serialVersionUID = 1L;

  public abstract Set<String> optionalColumns();

  /** From a name in files to the schema's column. */
  public abstract Map<String, String> aliases();

  public abstract List<String> dateFormats();

  /** Null leaves it to each file. */
  public abstract @Nullable Character decimalMark();

  public abstract @Nullable ZoneId zone();

  /** Null tells it by the number of digits. */
  public abstract @Nullable TimeUnit epochUnit();

  /** Whether inference looks for types, and not only for names. */
  public abstract boolean infersTypes();

  /** Whether the schema was inferred, so that whatever it cannot hold is a fault. */
  public abstract boolean lossless();

  /** Whether the order of the schema's fields is the user's own, as it is not for a class. */
  public abstract boolean ordered();

  public abstract Builder toBuilder();

  public static ColumnOptions defaults() {
    return new AutoValue_ColumnOptions.Builder()
        .optionalColumns(Set.of())
        .aliases(Map.of())
        .dateFormats(List.of())
        .infersTypes(true)
        .lossless(false)
        .ordered(true)
        .build();
  }

  /** Changes options. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder optionalColumns(Set<String> value);

    public abstract Builder aliases(Map<String, String> value);

    public abstract Builder dateFormats(List<String> value);

    public abstract Builder decimalMark(Character value);

    public abstract Builder zone(ZoneId value);

    public abstract Builder epochUnit(TimeUnit value);

    public abstract Builder infersTypes(boolean value);

    public abstract Builder lossless(boolean value);

    public abstract Builder ordered(boolean value);

    public abstract ColumnOptions build();
  }
}
