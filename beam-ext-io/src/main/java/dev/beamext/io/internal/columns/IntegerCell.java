package dev.beamext.io.internal.columns;

import dev.beamext.io.internal.spelling.Digits;
import dev.beamext.io.internal.spelling.NumberSpelling;
import dev.beamext.io.spi.Bytes;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.jspecify.annotations.Nullable;

/** BYTE, INT16, INT32 or INT64. */
final class IntegerCell extends ScannedCell {
  private final int bits;
  private final long max;
  private final boolean lossless;

  IntegerCell(Reading reading, String path, FieldType type, int bits) {
    super(reading, path, type);
    this.bits = bits;
    this.max = Long.MAX_VALUE >>> (64 - bits);
    this.lossless = reading.options.lossless();
  }

  @Override
  public int scan(byte[] bytes, int from, byte stop) {
    int start = from;
    long word = Bytes.word(bytes, start);
    boolean negative = (byte) word == '-';
    if (negative) {
      word = Bytes.word(bytes, ++start);
    }
    int count = Digits.count(word);
    long value = Digits.value(word, count);
    if (count == 8) {
      count = Digits.count(bytes, start);
      value = Digits.value(bytes, start, Math.min(count, 18));
    }
    if (count == 0 || count > 18 || value > max || (lossless && (byte) word == '0' && count > 1)) {
      return -1;
    }
    putInteger(negative ? -value : value);
    return start + count;
  }

  private void putInteger(long value) {
    if (bits == 32) {
      put((int) value);
    } else if (bits == 64) {
      put(value);
    } else if (bits == 16) {
      put((short) value);
    } else {
      put((byte) value);
    }
  }

  @Override
  void setSpelled(String text) throws IOException {
    String plain = reading.conventions.plainNumber(text, true);
    if (plain == null) {
      refuse(text, reading.conventions.advice);
    } else if (lossless && NumberSpelling.looksLikeCode(text)) {
      refuse(text, "");
    } else {
      setPlain(text, plain);
    }
  }

  @Override
  public void setNumber(String literal) {
    if (!scanText(literal)) {
      setPlain(literal, NumberSpelling.plain(literal, '.'));
    }
  }

  @Override
  public void setNumber(byte[] bytes, int from, int to) throws IOException {
    if (scan(bytes, from, (byte) ',') != to) {
      super.setNumber(bytes, from, to);
    }
  }

  private void setPlain(String text, @Nullable String plain) {
    if (plain == null) {
      refuse(text, "");
    } else if (!scanText(plain)) {
      BigDecimal number = new BigDecimal(plain);
      BigInteger whole = number.toBigInteger();
      if (number.compareTo(new BigDecimal(whole)) != 0) {
        boolean maybeGrouped = text.indexOf('.') >= 0 && NumberSpelling.plain(text, ',') != null;
        refuse(text, maybeGrouped ? " If the point parts thousands, add withDecimalComma()." : "");
      } else if (whole.bitLength() >= bits) {
        refuse(text, " It is out of range.");
      } else {
        putInteger(whole.longValue());
      }
    }
  }
}
