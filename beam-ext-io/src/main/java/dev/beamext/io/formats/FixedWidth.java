package dev.beamext.io.formats;

import com.google.auto.value.AutoValue;
import dev.beamext.io.formats.internal.fixed.FixedLengthReader;
import dev.beamext.io.formats.internal.fixed.FixedLineReader;
import dev.beamext.io.formats.internal.fixed.Widths;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RowFormat;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;
import java.nio.charset.Charset;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;

/**
 * Text in columns of fixed widths, counted in characters (code points).
 *
 * <pre>{@code
 * p.apply(FormatIO.readRows(FixedWidth.of("id:6,name:20,total:9"), schema).from("orders.txt"));
 * }</pre>
 *
 * <p>Spaces around a value are stripped. A cell that is empty, or past the end of a short line, is
 * null. A blank line is no record, and one with text past the last column is a bad record.
 */
@AutoValue
public abstract class FixedWidth implements RowFormat, HasDisplayData {
  private static final long serialVersionUID = 1L;

  FixedWidth() {}

  abstract Widths widths();

  abstract String charset();

  abstract int skipLines();

  abstract int skipFooter();

  abstract boolean lineBreaks();

  abstract Builder toBuilder();

  /**
   * UTF-8 lines with these columns, as {@code name:width,name:width}. A width without a name, as in
   * {@code id:6,:2,name:20}, is stepped over.
   */
  public static FixedWidth of(String layout) {
    return new AutoValue_FixedWidth.Builder()
        .widths(new Widths(layout))
        .charset("UTF-8")
        .skipLines(0)
        .skipFooter(0)
        .lineBreaks(true)
        .build();
  }

  /** The files' charset. A byte order mark overrules it. */
  public FixedWidth withCharset(Charset charset) {
    return toBuilder().charset(charset.name()).build();
  }

  /** Skips so many lines, or records without line breaks, at the top of each file. */
  public FixedWidth withSkipLines(int lines) {
    return toBuilder().skipLines(Options.count("skipLines", lines)).build();
  }

  /** Skips so many lines at the end of each file; see {@link RecordInput#skipFooter}. */
  public FixedWidth withSkipFooter(int lines) {
    return toBuilder().skipFooter(Options.count("skipFooter", lines)).build().checked();
  }

  /**
   * Each record is as long as the layout, and the next follows at once. Such a file splits only in
   * a charset of one byte for each character, such as US-ASCII or ISO-8859-1.
   */
  public FixedWidth withoutLineBreaks() {
    return toBuilder().lineBreaks(false).build().checked();
  }

  private FixedWidth checked() {
    if (!lineBreaks() && skipFooter() > 0) {
      throw new IllegalArgumentException(
          "withSkipFooter counts lines, so it cannot go with withoutLineBreaks");
    }
    return this;
  }

  @Override
  public RowReader open(RecordInput in, Columns columns) throws IOException {
    in.useCharset(Charset.forName(charset()));
    in.skipFooter(skipFooter());
    return lineBreaks()
        ? FixedLineReader.open(in, columns, widths(), skipLines())
        : FixedLengthReader.open(in, columns, widths(), skipLines());
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder
        .add(DisplayData.item("layout", widths().toString()))
        .add(DisplayData.item("charset", charset()))
        .addIfNotDefault(DisplayData.item("skipLines", skipLines()), 0)
        .addIfNotDefault(DisplayData.item("skipFooter", skipFooter()), 0)
        .addIfNotDefault(DisplayData.item("lineBreaks", lineBreaks()), true);
  }

  @AutoValue.Builder
  abstract static class Builder {
    abstract Builder widths(Widths value);

    abstract Builder charset(String value);

    abstract Builder skipLines(int value);

    abstract Builder skipFooter(int value);

    abstract Builder lineBreaks(boolean value);

    abstract FixedWidth build();
  }
}
