package dev.beamext.io.internal.columns;

import dev.beamext.io.internal.spelling.Blanks;
import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.Fields;
import dev.beamext.io.spi.MalformedRecordException;
import java.io.IOException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.List;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.jspecify.annotations.Nullable;

/** A cell of the schema. It refuses every kind of value that a subclass does not take. */
abstract class TypedCell extends Cell {
  final Reading reading;

  /** The column's name, with those of the rows around it. */
  final String path;

  private final FieldType type;
  private final boolean nullable;

  /** The logical types whose base type this cell reads, innermost first. */
  final List<Schema.LogicalType<Object, Object>> logicalTypes = new ArrayList<>();

  Slots owner = new Slots();
  int slot;

  TypedCell(Reading reading, String path, FieldType type) {
    this(reading, path, type, Shape.SCALAR);
  }

  TypedCell(Reading reading, String path, FieldType type, Shape shape) {
    super(shape);
    this.reading = reading;
    this.path = path;
    this.type = type;
    this.nullable = CellTypes.isNullable(type);
  }

  final void put(@Nullable Object value) {
    owner.values[slot] = value;
  }

  /** Marks the record as bad; {@code advice} is empty or starts with a space. */
  final void refuse(String text, String advice) {
    refuseValue(
        Reading.quote(text),
        Blanks.labelsTotals(text) ? " If this is a row of totals, see withSkipFooter." : advice);
  }

  private void refuseValue(String what, String advice) {
    String hint =
        advice.isEmpty() && reading.options.lossless()
            ? " The schema was inferred from a sample; give one that fits."
            : advice;
    reading.fail(path, what + " is not " + CellTypes.describe(type) + "." + hint);
  }

  /** Whether {@link #finishValue} has anything to do. */
  boolean needsFinish() {
    return !nullable || !logicalTypes.isEmpty();
  }

  /** Turns what this cell has put, at the record's end, into the row's value. */
  final @Nullable Object finishValue(@Nullable Object put) {
    Object value = finish(put);
    for (int i = 0; i < logicalTypes.size() && value != null && reading.fault == null; i++) {
      try {
        value = logicalTypes.get(i).toInputType(value);
      } catch (IllegalArgumentException e) {
        reading.fail(path, Reading.quote(String.valueOf(put)) + " does not fit: " + e.getMessage());
      }
    }
    return value;
  }

  /** Turns what this cell has put into a value of its base type. */
  @Nullable Object finish(@Nullable Object value) {
    if (value == null && !nullable) {
      reading.fail(path, "there is no value, and the schema's field is not nullable.");
    }
    return value;
  }

  final boolean isNullable() {
    return nullable;
  }

  @Override
  public void setText(byte[] bytes, int from, int to) throws IOException {
    try {
      setText(reading.input.text(bytes, from, to));
    } catch (MalformedRecordException e) {
      reading.fail(path, e.reason());
    }
  }

  @Override
  public void setText(String text) throws IOException {
    String stripped = Blanks.strip(text);
    if (Blanks.isNull(stripped)) {
      setNull();
    } else {
      setSpelled(stripped);
    }
  }

  /** Sets text that is stripped and does not mean null. */
  void setSpelled(String text) throws IOException {
    refuse(text, "");
  }

  @Override
  public void setNumber(String literal) throws IOException {
    setText(literal);
  }

  @Override
  public void setBoolean(boolean value) throws IOException {
    setText(value ? "true" : "false");
  }

  @Override
  public void setTime(Temporal value) throws IOException {
    DateTimeFormatter iso =
        value instanceof LocalDate
            ? DateTimeFormatter.ISO_LOCAL_DATE
            : value instanceof LocalTime
                ? DateTimeFormatter.ISO_LOCAL_TIME
                : DateTimeFormatter.ISO_LOCAL_DATE_TIME;
    setText(iso.format(value));
  }

  @Override
  public final void setNull() {
    put(null);
  }

  @Override
  public Fields setObject() {
    refuseValue("an object", "");
    return name -> null;
  }

  @Override
  public void setList() {
    refuseValue("a list", "");
  }

  @Override
  public Cell addElement() {
    setList();
    return this;
  }
}
