package dev.beamext.io.formats.internal.csv;

import com.google.auto.value.AutoValue;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;
import org.jspecify.annotations.Nullable;

/** What the user has said about the files. */
@AutoValue
public abstract class CsvOptions implements Serializable, HasDisplayData {
  private static final long serialVersionUID = 1L;
  private static final int MAX_DELIMITER = 32;

  /** Null leaves it to each file. */
  abstract @Nullable String delimiter();

  abstract @Nullable Character quote();

  abstract @Nullable Character escape();

  abstract @Nullable Character comment();

  abstract @Nullable String nullText();

  abstract String charset();

  /** Null leaves the header's row to each file. */
  abstract @Nullable Integer skipLines();

  abstract int skipFooter();

  /** Null if the files have a header; empty if they have none and the columns are not named. */
  abstract @Nullable List<String> columnNames();

  public abstract Builder toBuilder();

  public static CsvOptions defaults() {
    return new AutoValue_CsvOptions.Builder().quote('"').charset("UTF-8").skipFooter(0).build();
  }

  /** These options, unless they contradict each other. */
  public final CsvOptions checked() {
    for (Character mark : Arrays.asList(quote(), escape(), comment())) {
      if (mark != null && (mark <= ' ' || mark > '~')) {
        throw new IllegalArgumentException(
            "The quote, escape and comment must be visible ASCII characters");
      }
    }
    if (comment() != null && (comment().equals(quote()) || comment().equals(escape()))) {
      throw new IllegalArgumentException("The comment character must not be the quote or escape");
    }
    String delimiter = delimiter();
    if (delimiter != null && !allows(delimiter)) {
      throw new IllegalArgumentException(
          "The delimiter must have at most "
              + MAX_DELIMITER
              + " characters, and no line break, quote, escape or comment character");
    }
    return this;
  }

  final boolean allows(String delimiter) {
    return delimiter.length() <= MAX_DELIMITER
        && Stream.of('\n', '\r', quote(), escape(), comment())
            .noneMatch(mark -> mark != null && delimiter.indexOf(mark) >= 0);
  }

  @Override
  public final void populateDisplayData(DisplayData.Builder builder) {
    builder
        .addIfNotNull(DisplayData.item("delimiter", delimiter()))
        .add(DisplayData.item("quote", Objects.toString(quote(), "none")))
        .addIfNotNull(DisplayData.item("escape", Objects.toString(escape(), null)))
        .addIfNotNull(DisplayData.item("comment", Objects.toString(comment(), null)))
        .addIfNotNull(DisplayData.item("nullText", nullText()))
        .add(DisplayData.item("charset", charset()))
        .addIfNotNull(DisplayData.item("skipLines", skipLines()))
        .addIfNotDefault(DisplayData.item("skipFooter", skipFooter()), 0)
        .add(DisplayData.item("header", columnNames() == null));
  }

  /** Changes options. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder delimiter(String value);

    public abstract Builder quote(@Nullable Character value);

    public abstract Builder escape(Character value);

    public abstract Builder comment(Character value);

    public abstract Builder nullText(String value);

    public abstract Builder charset(String value);

    public abstract Builder skipLines(Integer value);

    public abstract Builder skipFooter(int value);

    public abstract Builder columnNames(List<String> value);

    public abstract CsvOptions build();
  }
}
