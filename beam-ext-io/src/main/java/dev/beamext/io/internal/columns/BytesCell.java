package dev.beamext.io.internal.columns;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.apache.beam.sdk.schemas.Schema.FieldType;

/** BYTES: the cell's own bytes, or the UTF-8 of text that the format has decoded. */
final class BytesCell extends TypedCell {
  BytesCell(Reading reading, String path, FieldType type) {
    super(reading, path, type, Shape.TEXT);
  }

  @Override
  public void setText(byte[] bytes, int from, int to) {
    put(Arrays.copyOfRange(bytes, from, to));
  }

  @Override
  public void setText(String text) {
    put(text.getBytes(UTF_8));
  }
}
