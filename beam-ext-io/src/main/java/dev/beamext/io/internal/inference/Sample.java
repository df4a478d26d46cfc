package dev.beamext.io.internal.inference;

import static java.util.Objects.requireNonNull;

import dev.beamext.io.internal.columns.ColumnOptions;
import dev.beamext.io.internal.columns.Names;
import dev.beamext.io.internal.spelling.Blanks;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.RowFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.beam.sdk.schemas.Schema;
import org.jspecify.annotations.Nullable;

/** The columns that a format fills while a schema is inferred. */
final class Sample implements Columns {
  final Classifier classifier;
  final boolean marksTypes;
  final boolean takesTextAsIs;

  /** The columns that the record in hand has set. */
  final List<Observed> touched = new ArrayList<>();

  private final ColumnOptions options;
  private final List<Observed> all = new ArrayList<>();
  private final Observed root = new Observed(this);

  /** The first column of each folded name, so that files may spell a header differently. */
  private final Map<String, String> spellings = new HashMap<>();

  private @Nullable ByteInput input;
  private boolean bad;

  /** How many good records this file has shown. */
  private long records;

  Sample(RowFormat format, ColumnOptions options) {
    this.options = options;
    this.classifier = new Classifier(options);
    this.marksTypes = format.marksTypes();
    this.takesTextAsIs = marksTypes || !options.infersTypes();
  }

  void startRange(ByteInput in) {
    input = in;
  }

  ByteInput input() {
    return requireNonNull(input);
  }

  Observed newColumn() {
    if (all.size() == MAX_COLUMNS) {
      throw new UncheckedIOException(
          input()
              .failure(
                  "there are more columns than the limit of " + MAX_COLUMNS + "; give a schema."));
    }
    Observed column = new Observed(this);
    all.add(column);
    return column;
  }

  @Override
  public Cell cell(String name) {
    return root.cell(options.aliases().getOrDefault(name, name));
  }

  @Override
  public int countMatches(List<String> names) {
    return 0;
  }

  @Override
  public Cell[] bind(List<String> header) throws IOException {
    List<String> names = Names.ofHeader(header, input());
    names.replaceAll(name -> options.aliases().getOrDefault(name, name));
    Set<String> taken = new HashSet<>(names);
    Cell[] cells = new Cell[names.size()];
    for (int i = 0; i < cells.length; i++) {
      String name = names.get(i);
      String earlier = spellings.computeIfAbsent(Names.fold(name), unused -> name);
      Observed column =
          root.field(!root.fields.containsKey(name) && taken.add(earlier) ? earlier : name);
      column.unnamed = (column.unnamed || !column.exists) && Blanks.strip(header.get(i)).isEmpty();
      column.exists = true;
      column.underHeader = true;
      cells[i] = column;
    }
    return cells;
  }

  @Override
  public Cell[] bindByPosition(int count) throws IOException {
    return bind(Collections.nCopies(count, ""));
  }

  @Override
  public void suspectDecimalComma() {}

  @Override
  public void reject(@Nullable String column, String reason) {
    bad = true;
  }

  @Override
  public void clear() {
    bad = true;
    endRecord();
    root.setObject();
  }

  /** Keeps what the record in hand has shown, unless it is bad. */
  void endRecord() {
    touched.forEach(column -> column.endRecord(!bad, records == 0));
    records += bad ? 0 : 1;
    touched.clear();
    bad = false;
  }

  /** Settles the file's decimal mark by the most columns; the others' numbers are then text. */
  void endFile() {
    Character given = options.decimalMark();
    boolean comma =
        given == null ? all.stream().mapToInt(Observed::leaning).sum() > 0 : given == ',';
    boolean units = startsWithUnits();
    all.forEach(column -> column.endFile(comma, units));
    records = 0;
  }

  /** Whether the first record has no value in any of several typed columns, as a row of units. */
  private boolean startsWithUnits() {
    return records > 3
        && all.stream().filter(Observed::isTyped).count() > 1
        && all.stream().noneMatch(Observed::startsWithValue);
  }

  Schema schema() {
    return root.schema(options);
  }
}
