package dev.beamext.io.internal.columns;

import dev.beamext.io.spi.ByteInput;
import java.io.IOException;
import org.apache.beam.sdk.schemas.Schema.FieldType;

/** A cell that reads its plain spelling straight from bytes, and decodes only the others. */
abstract class ScannedCell extends TypedCell {
  ScannedCell(Reading reading, String path, FieldType type) {
    super(reading, path, type);
  }

  @Override
  public final void setText(byte[] bytes, int from, int to) throws IOException {
    if (from + ByteInput.PADDING > bytes.length || scan(bytes, from, (byte) 0) != to) {
      setCopy(bytes, from, to);
    }
  }

  /** For a value that is padded with spaces, or that runs into its neighbour. */
  private void setCopy(byte[] bytes, int from, int to) throws IOException {
    int start = from;
    int end = to;
    while (start < end && bytes[start] == ' ') {
      start++;
    }
    while (start < end && bytes[end - 1] == ' ') {
      end--;
    }
    if (end - start < Reading.SCRATCH) {
      System.arraycopy(bytes, start, reading.scratch, 0, end - start);
      if (scanScratch(end - start)) {
        return;
      }
    }
    super.setText(bytes, start, end);
  }

  @Override
  public final void setText(String text) throws IOException {
    if (!scanText(text)) {
      super.setText(text);
    }
  }

  /** Sets the value if this is its plain spelling, and returns whether it is. */
  final boolean scanText(String text) {
    int length = text.length();
    if (length >= Reading.SCRATCH) {
      return false;
    }
    byte[] scratch = reading.scratch;
    for (int i = 0; i < length; i++) {
      scratch[i] = (byte) Math.min(text.charAt(i), 0x7F);
    }
    return scanScratch(length);
  }

  private boolean scanScratch(int length) {
    reading.scratch[length] = '\n';
    return scan(reading.scratch, 0, (byte) 0) == length;
  }
}
