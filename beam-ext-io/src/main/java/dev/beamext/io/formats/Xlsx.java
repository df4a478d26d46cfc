package dev.beamext.io.formats;

import dev.beamext.io.formats.internal.xlsx.XlsxOptions;
import dev.beamext.io.formats.internal.xlsx.XlsxReader;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RowFormat;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;
import java.util.List;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one sheet of each Excel workbook. A sheet is streamed, and is never split.
 *
 * <pre>{@code
 * p.apply(FormatIO.readRows(Xlsx.format().withSheet("Orders"), schema).from("orders/*.xlsx"));
 * }</pre>
 *
 * <p>Cells keep the types that the workbook gives them, and a formula is its saved value. The
 * offset of a record, in a reject and in {@code _offset}, is its row's number in the sheet.
 */
public final class Xlsx implements RowFormat, HasDisplayData {
  private static final long serialVersionUID = 1L;

  private final XlsxOptions options;

  private Xlsx(XlsxOptions options) {
    this.options = options;
  }

  /** The first worksheet that is not hidden, with a header that may stand below a title. */
  public static Xlsx format() {
    return new Xlsx(XlsxOptions.defaults());
  }

  private Xlsx with(XlsxOptions.Builder changed) {
    return new Xlsx(changed.build());
  }

  /** The sheet of this name, in any case. */
  public Xlsx withSheet(String name) {
    return with(options.toBuilder().sheetName(Options.notEmpty("sheet", name)).sheetIndex(null));
  }

  /** The sheet at this place among the tabs, from 0. Hidden sheets count. */
  public Xlsx withSheet(int index) {
    return with(options.toBuilder().sheetIndex(Options.count("sheet", index)).sheetName(null));
  }

  /** Skips so many rows, empty ones included, and takes the next filled one as the header. */
  public Xlsx withSkipLines(int rows) {
    return with(options.toBuilder().skipLines(Options.count("skipLines", rows)));
  }

  /** Skips so many rows at the end of the sheet, not counting empty ones. */
  public Xlsx withSkipFooter(int rows) {
    return with(options.toBuilder().skipFooter(Options.count("skipFooter", rows)));
  }

  /** The sheet has no header. Cells fill the schema in order, or go by {@code column_N}. */
  public Xlsx withoutHeader() {
    return with(options.toBuilder().columnNames(List.of()));
  }

  /** The sheet has no header, and these are the names that it would have, from column A. */
  public Xlsx withColumnNames(String... names) {
    return with(options.toBuilder().columnNames(List.of(names)));
  }

  /**
   * Refuses a workbook with a part that inflates to more than 16 MiB and to more than so many times
   * its stored size. The default is 100; ordinary sheets inflate 5 to 30 times.
   */
  public Xlsx withMaxInflation(int times) {
    return with(options.toBuilder().maxInflation(Options.count("maxInflation", times)));
  }

  @Override
  public RowReader open(RecordInput in, Columns columns) throws IOException {
    return XlsxReader.open(in, columns, options);
  }

  @Override
  public boolean isSplittable() {
    return false;
  }

  @Override
  public boolean marksTypes() {
    return true;
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder.delegate(options);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Xlsx && options.equals(((Xlsx) other).options);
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
