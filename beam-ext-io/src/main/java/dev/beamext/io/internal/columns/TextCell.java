package dev.beamext.io.internal.columns;

import dev.beamext.io.spi.MalformedRecordException;
import org.apache.beam.sdk.schemas.Schema.FieldType;

/** STRING: the text exactly as it is written. */
final class TextCell extends TypedCell {
  TextCell(Reading reading, String path, FieldType type) {
    super(reading, path, type);
  }

  @Override
  public Shape shape() {
    return Shape.TEXT;
  }

  @Override
  public void setText(byte[] bytes, int from, int to) {
    try {
      put(reading.input.text(bytes, from, to));
    } catch (MalformedRecordException e) {
      reading.fail(path, e.reason());
    }
  }

  @Override
  public void setText(String text) {
    put(text);
  }
}
