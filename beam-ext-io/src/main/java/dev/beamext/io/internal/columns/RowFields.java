package dev.beamext.io.internal.columns;

import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.Fields;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;
import org.jspecify.annotations.Nullable;

/** The cells of one row type, and the values of the row that is being read. */
final class RowFields extends Slots implements Fields {
  /** A name that records carry, resolved once. */
  private static final class Key {
    final String name;
    final int field;
    final int rank;

    /** How many keys were known before it. Most records keep that order. */
    final int order;

    Key(String name, int field, int rank, int order) {
      this.order = order;
      this.name = name;
      this.field = field;
      this.rank = rank;
    }
  }

  /** Bounds the memory for files whose names are really data. */
  private static final int MAX_KEYS = 10_000;

  final TypedCell[] cells;
  final NameIndex names;
  private final String prefix;
  private final Reading reading;
  private final Row.Builder builder;
  private final int[] unfinished;

  private final Map<String, Key> keys = new HashMap<>();

  /** The keys in the order in which they were first seen, and then at least one null. */
  private @Nullable Key[] known = new Key[1];

  private int expected;

  /** For each field, the last row in which a key took it, and that key's rank. */
  private final long[] takenIn;

  private final int[] takenBy;
  private long row;

  RowFields(Schema schema, NameIndex names, String prefix, Reading reading) {
    this.prefix = prefix;
    this.reading = reading;
    this.builder = Row.withSchema(schema);
    this.names = names;
    this.cells = new TypedCell[schema.getFieldCount()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = CellTypes.cell(reading, prefix + schema.nameOf(i), schema.getField(i).getType());
      cells[i].owner = this;
      cells[i].slot = i;
    }
    this.unfinished =
        IntStream.range(0, cells.length).filter(i -> cells[i].needsFinish()).toArray();
    this.takenIn = new long[cells.length];
    this.takenBy = new int[cells.length];
  }

  /** Starts a row of nulls. */
  void start() {
    values = new Object[cells.length];
    row++;
    expected = 0;
  }

  /** The one place where rows are built. */
  Row toRow(@Nullable Object[] read) {
    for (int i : unfinished) {
      read[i] = cells[i].finishValue(read[i]);
    }
    return builder.attachValues(read);
  }

  @Override
  public @Nullable Cell cell(String name) {
    Key key = key(name);
    int field = key.field;
    if (field < 0) {
      if (field == NameIndex.SEVERAL) {
        reading.fail(prefix + name, "the name is like several of the schema's; use withAlias.");
      } else if (reading.options.lossless()) {
        reading.fail(prefix + name, "the inferred schema lacks this column; give a schema.");
      }
      return null;
    }
    if (takenIn[field] == row && !takeAgain(key)) {
      return null;
    }
    takenIn[field] = row;
    takenBy[field] = key.rank;
    return cells[field];
  }

  private boolean takeAgain(Key key) {
    TypedCell cell = cells[key.field];
    if (key.rank == takenBy[key.field] && cell.shape() == Cell.Shape.LIST) {
      return true;
    }
    if (key.rank == takenBy[key.field] || reading.options.lossless()) {
      reading.fail(cell.path, "the record has two values for it.");
    } else if (key.rank > takenBy[key.field]) {
      cell.setNull();
      return true;
    }
    return false;
  }

  private Key key(String name) {
    Key key = known[expected];
    if (key == null || !key.name.equals(name)) {
      key = keys.get(name);
    }
    if (key == null) {
      return learn(name);
    }
    expected = key.order + 1;
    return key;
  }

  private Key learn(String name) {
    Key key = new Key(name, names.fieldOf(name), names.rankOf(name), keys.size());
    if (keys.size() < MAX_KEYS && name.length() <= 200) {
      keys.put(name, key);
      known = known.length > keys.size() ? known : Arrays.copyOf(known, 2 * known.length);
      known[key.order] = key;
    }
    return key;
  }
}
