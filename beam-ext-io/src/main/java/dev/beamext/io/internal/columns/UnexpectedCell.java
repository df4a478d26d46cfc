package dev.beamext.io.internal.columns;

import dev.beamext.io.internal.spelling.Blanks;
import org.apache.beam.sdk.schemas.Schema.FieldType;

/** A column that an inferred schema lacks. It may be empty, but no value in it is dropped. */
final class UnexpectedCell extends TypedCell {
  UnexpectedCell(Reading reading, String name) {
    super(reading, name, FieldType.STRING.withNullable(true));
    owner.values = new Object[1];
  }

  @Override
  public void setText(String text) {
    if (!Blanks.strip(text).isEmpty()) {
      reading.fail(
          path,
          "the inferred schema lacks this column, which holds "
              + Reading.quote(text)
              + "; give a schema.");
    }
  }
}
