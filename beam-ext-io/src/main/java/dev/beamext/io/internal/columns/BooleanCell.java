package dev.beamext.io.internal.columns;

import dev.beamext.io.spi.Bytes;
import java.util.Locale;
import java.util.Set;
import org.apache.beam.sdk.schemas.Schema.FieldType;

/** BOOLEAN. */
final class BooleanCell extends ScannedCell {
  private static final long TRUE = 0x65757274L;
  private static final long FALSE = 0x65736C6166L;
  private static final Set<String> YES = Set.of("true", "t", "yes", "y", "1");
  private static final Set<String> NO = Set.of("false", "f", "no", "n", "0");

  BooleanCell(Reading reading, String path, FieldType type) {
    super(reading, path, type);
  }

  @Override
  public int scan(byte[] bytes, int from, byte stop) {
    long lowerCase = Bytes.word(bytes, from) | 0x2020202020202020L;
    boolean value = (lowerCase & 0xFFFFFFFFL) == TRUE;
    if (!value && (lowerCase & 0xFFFFFFFFFFL) != FALSE) {
      return -1;
    }
    put(value);
    return from + (value ? 4 : 5);
  }

  @Override
  void setSpelled(String text) {
    String word = text.toLowerCase(Locale.ROOT);
    boolean known = YES.contains(word) || NO.contains(word);
    if (known && (word.length() > 3 || !reading.options.lossless())) {
      put(YES.contains(word));
    } else {
      refuse(text, "");
    }
  }

  @Override
  public void setBoolean(boolean value) {
    put(value);
  }
}
