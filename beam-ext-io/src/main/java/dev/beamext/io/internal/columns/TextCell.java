package dev.beamext.io.internal.columns;

import dev.beamext.io.spi.MalformedRecordException;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.jspecify.annotations.Nullable;

/** STRING: the text exactly as it is written. */
final class TextCell extends TypedCell {
  /**
   * How many values pay for a table of repeated ones, which a very wide file must not start with.
   */
  private static final int WARM_UP = 256;

  private @Nullable ShortTexts repeated;
  private int decoded;

  TextCell(Reading reading, String path, FieldType type) {
    super(reading, path, type, Shape.TEXT);
  }

  @Override
  public void setText(byte[] bytes, int from, int to) {
    try {
      boolean isShort = to - from <= ShortTexts.MAX_BYTES && from + 16 <= bytes.length;
      put(
          isShort && repeated != null
              ? repeated.text(reading.input, bytes, from, to)
              : decode(bytes, from, to));
    } catch (MalformedRecordException e) {
      reading.fail(path, e.reason());
    }
  }

  private String decode(byte[] bytes, int from, int to) throws MalformedRecordException {
    if (repeated == null && ++decoded == WARM_UP) {
      repeated = new ShortTexts();
    }
    return reading.input.text(bytes, from, to);
  }

  @Override
  public void setText(String text) {
    put(text);
  }
}
