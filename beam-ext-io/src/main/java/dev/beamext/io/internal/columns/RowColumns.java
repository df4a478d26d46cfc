package dev.beamext.io.internal.columns;

import dev.beamext.io.internal.spelling.Blanks;
import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.MalformedRecordException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;
import org.jspecify.annotations.Nullable;

/** One file's columns, bound to the schema. */
final class RowColumns implements Columns {
  private final Schema schema;
  private final Reading reading;
  private final RowFields fields;
  private final FileColumns fileColumns;

  RowColumns(Schema schema, NameIndex names, Reading reading) {
    this.schema = schema;
    this.reading = reading;
    this.fields = new RowFields(schema, names, "", reading);
    this.fileColumns = new FileColumns(fields, reading.input);
  }

  @Override
  public @Nullable Cell cell(String name) {
    return fields.cell(name);
  }

  @Override
  public int countMatches(List<String> names) {
    BitSet matched = new BitSet();
    for (String name : names) {
      int field = fields.names.fieldOf(Blanks.strip(name));
      if (field >= 0) {
        matched.set(field);
      }
    }
    return matched.cardinality();
  }

  @Override
  public @Nullable Cell[] bind(List<String> header) throws IOException {
    List<String> names = Names.ofHeader(header, reading.input);
    int[] columnOf = match(names);
    @Nullable Cell[] cells = new Cell[names.size()];
    List<String> missing = new ArrayList<>();
    for (int field = 0; field < columnOf.length; field++) {
      if (columnOf[field] >= 0) {
        cells[columnOf[field]] = fields.cells[field];
        fileColumns.leave(field);
      } else if (!isOptional(field)) {
        missing.add(schema.nameOf(field));
      }
    }
    if (!missing.isEmpty()) {
      throw reading.input.failure(
          "the file has no column "
              + Names.list(missing)
              + ". It has "
              + Names.list(names)
              + ". If a column has another name here, add withAlias; if it may be absent, add withOptionalColumns.");
    }
    for (int i = 0; i < cells.length && reading.options.lossless(); i++) {
      if (cells[i] == null) {
        cells[i] = new UnexpectedCell(reading, names.get(i));
      }
    }
    return cells;
  }

  private boolean isOptional(int field) {
    return reading.options.lossless()
        || fileColumns.supplies(field)
        || reading.options.optionalColumns().contains(schema.nameOf(field));
  }

  /** For each field, the position of its name, or -1. */
  private int[] match(List<String> names) throws IOException {
    int[] columnOf = new int[schema.getFieldCount()];
    Arrays.fill(columnOf, -1);
    for (int rank = 2; rank >= 0; rank--) {
      for (int i = 0; i < names.size(); i++) {
        String name = names.get(i);
        int field = fields.names.rankOf(name) == rank ? fields.names.fieldOf(name) : NameIndex.NONE;
        if (field == NameIndex.SEVERAL && !reading.options.lossless()) {
          throw reading.input.failure(
              "the column "
                  + Reading.quote(name)
                  + " is like several of the schema's; choose one with withAlias.");
        }
        if (field >= 0 && columnOf[field] < 0) {
          columnOf[field] = i;
        } else if (field >= 0 && fields.names.rankOf(names.get(columnOf[field])) == rank) {
          throw reading.input.failure(
              "the columns "
                  + Names.list(List.of(names.get(columnOf[field]), name))
                  + " both match "
                  + Reading.quote(schema.nameOf(field))
                  + "; choose one with withAlias.");
        }
      }
    }
    return columnOf;
  }

  @Override
  public @Nullable Cell[] bindByPosition(int count) throws IOException {
    List<String> own = new ArrayList<>();
    for (int field = 0; field < schema.getFieldCount(); field++) {
      if (!fileColumns.supplies(field)) {
        own.add(schema.nameOf(field));
      }
    }
    List<String> numbered =
        IntStream.range(0, count).mapToObj(Names::byPosition).collect(Collectors.toList());
    if (reading.options.lossless() || countMatches(numbered) > 0) {
      return bind(numbered);
    }
    if (!reading.options.ordered()) {
      throw reading.input.failure(
          "the file has no header, and a class's fields have no fixed order; name the columns with withColumnNames.");
    }
    // Optional columns at the end may be absent, as they may be from a header.
    while (own.size() > count
        && reading.options.optionalColumns().contains(own.get(own.size() - 1))) {
      own.remove(own.size() - 1);
    }
    return bind(own);
  }

  @Override
  public void suspectDecimalComma() {
    reading.conventions.commaSuspected = true;
  }

  @Override
  public void reject(@Nullable String column, String reason) {
    reading.fault = new MalformedRecordException(column, reason);
  }

  @Override
  public void leaveOut(String name) {
    if (reading.options.lossless()) {
      reading.fail(name, "the inferred schema lacks this column; give a schema.");
    }
  }

  @Override
  public void clear() {
    reading.fault = null;
    reading.conventions.clear();
    fields.start();
  }

  /** The record's row, or else its {@link MalformedRecordException}. */
  Object finish() throws IOException {
    fileColumns.fill();
    Row row = fields.toRow(fields.values);
    return reading.fault == null ? row : reading.fault;
  }
}
