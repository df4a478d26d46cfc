package dev.beamext.io;

import static org.junit.Assert.assertEquals;

import dev.beamext.io.formats.Csv;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.beam.sdk.coders.RowCoder;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.Schema.Field;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.apache.beam.sdk.util.CoderUtils;
import org.apache.beam.sdk.values.Row;

/** One column of text, read as one type. */
final class Column {
  /** Stands for a value that is rejected. */
  static final String BAD = "<rejected>";

  private final TestFiles files;
  private final UnaryOperator<FormatIO.Read<Row>> options;
  private final FieldType type;

  Column(TestFiles files, FieldType type, UnaryOperator<FormatIO.Read<Row>> options) {
    this.files = files;
    this.type = type;
    this.options = options;
  }

  FormatIO.Read<Row> read(List<String> cells) throws IOException {
    String text =
        cells.stream().map(cell -> cell + "\t.\n").collect(Collectors.joining("", "v\tend\n", ""));
    return options.apply(
        FormatIO.readRows(Csv.format(), Schema.of(Field.of("v", type))).from(files.write(text)));
  }

  /** Each cell's value, which must be the same in quotes, when cut, and after Beam's row coder. */
  List<Object> values(List<String> cells) throws Exception {
    List<Object> read = Reads.all(read(cells));
    assertEquals(
        valuesOf(read),
        valuesOf(Reads.all(read(cells.stream().map(cell -> '"' + cell + '"').toList()))));
    assertEquals(valuesOf(read), valuesOf(Reads.cut(Reads.source(read(cells)), 2L * cells.size())));
    for (Object element : read) {
      if (element instanceof Row row) {
        assertEquals(row, CoderUtils.clone(RowCoder.of(row.getSchema()), row));
      }
    }
    return valuesOf(read);
  }

  List<Object> values(String... cells) throws Exception {
    return values(List.of(cells));
  }

  String failure(String... cells) throws IOException {
    return Reads.failure(read(List.of(cells)));
  }

  private static List<Object> valuesOf(List<Object> read) {
    return read.stream()
        .map(element -> element instanceof Row row ? row.<Object>getValue(0) : BAD)
        .toList();
  }
}
