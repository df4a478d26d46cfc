package dev.beamext.io.formats;

import dev.beamext.io.formats.internal.csv.CsvOptions;
import dev.beamext.io.formats.internal.csv.CsvReader;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RowFormat;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;
import org.jspecify.annotations.Nullable;

/**
 * Delimited text, as RFC 4180 defines it and as spreadsheets save it. Quoted cells may hold line
 * breaks, and files split exactly all the same.
 *
 * <pre>{@code
 * p.apply(FormatIO.readRows(Csv.format(), schema).from("trips/*.csv"));
 * }</pre>
 *
 * <p>An empty cell is null, and {@code ""} is the empty string. Unless they are set, the delimiter
 * and the header's row are worked out from the head of each file.
 */
public final class Csv implements RowFormat, HasDisplayData {
  private static final long serialVersionUID = 1L;

  private final CsvOptions options;

  private Csv(CsvOptions options) {
    this.options = options;
  }

  /** UTF-8 with a header, double quotes, and a comma, semicolon, tab or bar between cells. */
  public static Csv format() {
    return new Csv(CsvOptions.defaults());
  }

  private Csv with(CsvOptions.Builder changed) {
    return new Csv(changed.build().checked());
  }

  /** The character between cells. */
  public Csv withDelimiter(char delimiter) {
    return withDelimiter(String.valueOf(delimiter));
  }

  /** The text between cells. */
  public Csv withDelimiter(String delimiter) {
    return with(options.toBuilder().delimiter(Options.notEmpty("delimiter", delimiter)));
  }

  /** The ASCII character around a cell. Within the cell it is doubled. */
  public Csv withQuote(char quote) {
    return with(options.toBuilder().quote(quote));
  }

  /** Reads every quote as text. */
  public Csv withoutQuote() {
    return with(options.toBuilder().quote(null));
  }

  /**
   * The ASCII character that makes text of a quote, delimiter, line break or itself. Before
   * anything else it is text.
   */
  public Csv withEscape(char escape) {
    return with(options.toBuilder().escape(escape));
  }

  /** Skips the lines that start with this ASCII character. */
  public Csv withComment(char comment) {
    return with(options.toBuilder().comment(comment));
  }

  /** Reads an unquoted cell of exactly this text as null, in text columns too. */
  public Csv withNullText(String text) {
    return with(options.toBuilder().nullText(text));
  }

  /** The files' charset. A byte order mark overrules it. */
  public Csv withCharset(Charset charset) {
    return with(options.toBuilder().charset(charset.name()));
  }

  /** Skips so many lines, empty ones included, and takes the next row as the header. */
  public Csv withSkipLines(int lines) {
    return with(options.toBuilder().skipLines(Options.count("skipLines", lines)));
  }

  /** Skips so many lines at the end of each file, not counting empty rows. */
  public Csv withSkipFooter(int lines) {
    return with(options.toBuilder().skipFooter(Options.count("skipFooter", lines)));
  }

  /** The files have no header. Cells fill the schema in order, or go by {@code column_N}. */
  public Csv withoutHeader() {
    return with(options.toBuilder().columnNames(List.of()));
  }

  /** The files have no header, and these are the names that it would have. */
  public Csv withColumnNames(String... names) {
    return with(options.toBuilder().columnNames(List.of(names)));
  }

  @Override
  public RowReader open(RecordInput in, Columns columns) throws IOException {
    return CsvReader.open(in, columns, options);
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder.delegate(options);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Csv && options.equals(((Csv) other).options);
  }

  @Override
  public int hashCode() {
    return options.hashCode();
  }

  @Override
  public String toString() {
    return options.toString();
  }
}
