package dev.beamext.io.formats;

import com.google.auto.value.AutoValue;
import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RecordReader;
import java.io.IOException;
import java.nio.charset.Charset;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;
import org.jspecify.annotations.Nullable;

/**
 * Lines of text, without their ends. An empty line is the empty string.
 *
 * <pre>{@code
 * p.apply(FormatIO.read(Lines.format(), StringUtf8Coder.of()).from("logs/*.txt"));
 * }</pre>
 */
@AutoValue
public abstract class Lines implements RecordFormat<String>, HasDisplayData {
  private static final long serialVersionUID = 1L;

  Lines() {}

  abstract @Nullable String delimiter();

  abstract String charset();

  abstract int skipLines();

  abstract int skipFooter();

  abstract Builder toBuilder();

  /** UTF-8 lines that end at LF, CRLF or CR. */
  public static Lines format() {
    return new AutoValue_Lines.Builder().charset("UTF-8").skipLines(0).skipFooter(0).build();
  }

  /** Ends each record at this text, in place of a line break. */
  public Lines withDelimiter(String delimiter) {
    return toBuilder().delimiter(Options.notEmpty("delimiter", delimiter)).build();
  }

  /** The files' charset. A byte order mark overrules it. */
  public Lines withCharset(Charset charset) {
    return toBuilder().charset(charset.name()).build();
  }

  /** Skips so many records at the top of each file. */
  public Lines withSkipLines(int lines) {
    return toBuilder().skipLines(Options.count("skipLines", lines)).build();
  }

  /** Skips so many lines at the end of each file; see {@link RecordInput#skipFooter}. */
  public Lines withSkipFooter(int lines) {
    return toBuilder().skipFooter(Options.count("skipFooter", lines)).build();
  }

  @Override
  public RecordReader<String> open(RecordInput in) throws IOException {
    in.useCharset(Charset.forName(charset()));
    in.skipFooter(skipFooter());
    String delimiter = delimiter();
    if (delimiter == null) {
      in.skipLines(skipLines());
      in.seekRange(Boundary.afterLineBreak());
      return () -> in.tryClaim() ? in.readLine() : null;
    }
    byte[] marker = in.encode(delimiter);
    for (int i = 0; i < skipLines() && !in.atEnd(); i++) {
      in.setIndex(Math.min(in.find(marker) + marker.length, in.limit()));
    }
    in.seekRange(Boundary.after(marker));
    return () -> in.tryClaim() ? readUpTo(in, marker) : null;
  }

  private static String readUpTo(RecordInput in, byte[] marker) throws IOException {
    int end = in.find(marker);
    int start = in.index();
    in.setIndex(Math.min(end + marker.length, in.limit()));
    return in.text(in.buffer(), start, end);
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder
        .addIfNotNull(DisplayData.item("delimiter", delimiter()))
        .add(DisplayData.item("charset", charset()))
        .addIfNotDefault(DisplayData.item("skipLines", skipLines()), 0)
        .addIfNotDefault(DisplayData.item("skipFooter", skipFooter()), 0);
  }

  @AutoValue.Builder
  abstract static class Builder {
    abstract Builder delimiter(String value);

    abstract Builder charset(String value);

    abstract Builder skipLines(int value);

    abstract Builder skipFooter(int value);

    abstract Lines build();
  }
}
