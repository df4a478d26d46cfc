package dev.beamext.io.formats.internal.xlsx;

import com.google.auto.value.AutoValue;
import java.io.Serializable;
import java.util.List;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;
import org.jspecify.annotations.Nullable;

/** What the user has said about the workbooks. */
@AutoValue
public abstract class XlsxOptions implements Serializable, HasDisplayData {
  private static final long serialVersionUID = 1L;

  abstract @Nullable String sheetName();

  abstract @Nullable Integer sheetIndex();

  /** Null leaves the header's row to each sheet. */
  abstract @Nullable Integer skipLines();

  abstract int skipFooter();

  /** Null if the sheet has a header; empty if it has none and the columns are not named. */
  abstract @Nullable List<String> columnNames();

  abstract int maxInflation();

  final boolean choosesSheet() {
    return sheetName() != null || sheetIndex() != null;
  }

  public abstract Builder toBuilder();

  public static XlsxOptions defaults() {
    return new AutoValue_XlsxOptions.Builder().skipFooter(0).maxInflation(100).build();
  }

  @Override
  public final void populateDisplayData(DisplayData.Builder builder) {
    builder
        .addIfNotNull(DisplayData.item("sheet", sheetName()))
        .addIfNotNull(DisplayData.item("sheetIndex", sheetIndex()))
        .addIfNotNull(DisplayData.item("skipLines", skipLines()))
        .addIfNotDefault(DisplayData.item("skipFooter", skipFooter()), 0)
        .add(DisplayData.item("header", columnNames() == null))
        .add(DisplayData.item("maxInflation", maxInflation()));
  }

  /** Changes options. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder sheetName(@Nullable String value);

    public abstract Builder sheetIndex(@Nullable Integer value);

    public abstract Builder skipLines(Integer value);

    public abstract Builder skipFooter(int value);

    public abstract Builder columnNames(List<String> value);

    public abstract Builder maxInflation(int value);

    public abstract XlsxOptions build();
  }
}
