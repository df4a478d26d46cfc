package dev.beamext.bench.csv;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.RecordType;
import dev.beamext.bench.Contender;
import dev.beamext.bench.Contender.Role;
import dev.beamext.bench.data.ValueParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;

/** FastCSV and univocity, reading some columns of a file into Beam rows. */
public final class CsvPeers {
  private final Schema schema;
  private final ValueParser[] parsers;
  private final Charset charset;

  /** For each field, its place in the file. */
  private final int[] columns;

  private final int width;

  public CsvPeers(Schema inFile, Schema wanted, Charset charset) {
    this.schema = wanted;
    this.parsers = ValueParser.of(wanted);
    this.charset = charset;
    this.columns = wanted.getFieldNames().stream().mapToInt(inFile::indexOf).toArray();
    this.width = inFile.getFieldCount();
  }

  List<Contender> usual() {
    return List.of(
        new Contender("FastCSV, usual", Role.USUAL, this::fastCsvUsual),
        new Contender("univocity, usual", Role.USUAL, (file, out) -> univocity(file, false, out)));
  }

  List<Contender> tuned() {
    return List.of(
        new Contender("FastCSV, tuned", Role.TUNED, this::fastCsvTuned),
        new Contender("univocity, tuned", Role.TUNED, (file, out) -> univocity(file, true, out)));
  }

  private void fastCsvUsual(Path file, Consumer<Object> out) throws IOException {
    Row.Builder rows = Row.withSchema(schema);
    try (CsvReader<CsvRecord> reader = CsvReader.builder().ofCsvRecord(file, charset)) {
      for (CsvRecord record : reader) {
        if (record.getStartingLineNumber() > 1) {
          Object[] values = new Object[columns.length];
          for (int i = 0; i < values.length; i++) {
            values[i] = parsers[i].usual(record.getField(columns[i]));
          }
          out.accept(rows.attachValues(values));
        }
      }
    }
  }

  private void fastCsvTuned(Path file, Consumer<Object> out) throws IOException {
    fastCsvTuned(Files.newInputStream(file), out);
  }

  /** Reads a stream, and closes it. */
  public void fastCsvTuned(InputStream stream, Consumer<Object> out) throws IOException {
    try (CsvReader<Row> reader = CsvReader.builder().build(new RowHandler(), stream, charset)) {
      reader.skipLines(1);
      reader.forEach(out);
    }
  }

  private void univocity(Path file, boolean tuned, Consumer<Object> out) throws IOException {
    CsvParserSettings settings = new CsvParserSettings();
    settings.setHeaderExtractionEnabled(true);
    settings.setLineSeparatorDetectionEnabled(true);
    settings.setMaxCharsPerColumn(1 << 21);
    settings.setMaxColumns(width + 1);
    // Each contender gets one thread.
    settings.setReadInputOnSeparateThread(false);
    settings.trimValues(!tuned);
    if (columns.length < width) {
      settings.selectIndexes(Arrays.stream(columns).boxed().toArray(Integer[]::new));
    }
    Row.Builder rows = Row.withSchema(schema);
    char[] scratch = new char[64];
    try (Reader text = Files.newBufferedReader(file, charset)) {
      for (String[] record : new CsvParser(settings).iterate(text)) {
        Object[] values = new Object[columns.length];
        for (int i = 0; i < values.length; i++) {
          values[i] = tuned ? parsers[i].tuned(record[i], scratch) : parsers[i].usual(record[i]);
        }
        out.accept(rows.attachValues(values));
      }
    }
  }

  private final class RowHandler extends CsvCallbackHandler<Row> {
    private final Row.Builder rows = Row.withSchema(schema);
    private final int[] fieldOf = new int[width];
    private Object[] values;
    private int column;

    RowHandler() {
      Arrays.fill(fieldOf, -1);
      for (int i = 0; i < columns.length; i++) {
        fieldOf[columns[i]] = i;
      }
    }

    @Override
    protected void beginRecord(long line) {
      values = new Object[columns.length];
      column = 0;
    }

    @Override
    protected void addField(char[] chars, int from, int length, boolean quoted) {
      int field = fieldOf[column++];
      if (field >= 0) {
        values[field] = parsers[field].tuned(chars, from, length);
      }
    }

    @Override
    protected Row buildRecord() {
      return rows.attachValues(values);
    }

    @Override
    protected RecordType getRecordType() {
      return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
      return column;
    }

    @Override
    protected void setComment(char[] chars, int from, int length) {
      throw new IllegalStateException("The inputs have no comments");
    }

    @Override
    protected void setEmpty() {
      throw new IllegalStateException("The inputs have no empty lines");
    }
  }
}
