package dev.beamext.io.internal.columns;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import dev.beamext.io.internal.spelling.Digits;
import dev.beamext.io.internal.spelling.NumberSpelling;
import dev.beamext.io.spi.Bytes;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.stream.IntStream;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.apache.beam.sdk.schemas.Schema.TypeName;
import org.jspecify.annotations.Nullable;

/** FLOAT, DOUBLE or DECIMAL. */
final class FractionCell extends ScannedCell {
  /** 1, -1, 10, -10 and so on. */
  private static final double[] SIGNED_POWERS =
      IntStream.range(0, 16)
          .mapToDouble(i -> (double) Digits.tenTo(i / 2) * (i % 2 == 0 ? 1 : -1))
          .toArray();

  private final boolean isDouble;
  private final boolean isDecimal;
  private final boolean lossless;

  /** See {@link Conventions#freeMark}. */
  private int mark;

  /** The number of decimals that may really be a thousands group; -1 if there is no doubt. */
  private int doubtfulScale;

  FractionCell(Reading reading, String path, FieldType type, TypeName kind) {
    super(reading, path, type);
    this.isDouble = kind == TypeName.DOUBLE;
    this.isDecimal = kind == TypeName.DECIMAL;
    this.lossless = reading.options.lossless();
    followConventions();
  }

  private void followConventions() {
    mark = reading.conventions.freeMark();
    doubtfulScale = reading.conventions.doubtsThousands() ? 3 : -1;
  }

  @Override
  public int scan(byte[] bytes, int from, byte stop) {
    return scan(bytes, from, stop, doubtfulScale);
  }

  private int scan(byte[] bytes, int from, byte stop, int refusedScale) {
    int minus = Digits.minus(bytes[from]);
    int start = from + minus;
    long word = Bytes.word(bytes, start);
    int whole = Digits.count(word);
    if (whole == 0 || (lossless && (byte) word == '0' && whole > 1)) {
      return -1;
    }
    long digits = Digits.value(word, whole);
    int end = start + whole;
    int scale = 0;
    if ((bytes[end] & 0xFF) == mark && mark != stop) {
      word = Bytes.word(bytes, end + 1);
      scale = Digits.count(word);
      if (scale == 0 || (scale == refusedScale && whole <= 3)) {
        return -1;
      }
      digits = digits * Digits.tenTo(scale) + Digits.value(word, scale);
      end += 1 + scale;
    }
    if ((whole | scale) >= 8 || (bytes[end] | 0x20) == 'e' || !isDouble) {
      return scanLong(bytes, from, stop);
    }
    // Both operands are exact, so their quotient is correctly rounded.
    put((double) digits / SIGNED_POWERS[2 * scale + minus]);
    return end;
  }

  /** For many digits, an exponent or another type than DOUBLE. */
  private int scanLong(byte[] bytes, int from, byte stop) {
    int start = from + Digits.minus(bytes[from]);
    int whole = Digits.count(bytes, start);
    int end = start + whole;
    int scale = 0;
    if ((bytes[end] & 0xFF) == mark && mark != stop) {
      scale = Digits.count(bytes, end + 1);
      end += 1 + scale;
    }
    boolean exponent = (bytes[end] | 0x20) == 'e';
    if (isDecimal) {
      if (whole + scale > 18 || exponent) {
        return -1;
      }
      long digits =
          Digits.value(bytes, start, whole) * Digits.tenTo(scale)
              + Digits.value(bytes, end - scale, scale);
      put(BigDecimal.valueOf(start > from ? -digits : digits, scale));
      return end;
    }
    if (exponent) {
      end += bytes[end + 1] == '-' || bytes[end + 1] == '+' ? 2 : 1;
      int count = Digits.count(Bytes.word(bytes, end));
      if (count == 0 || count > 2) {
        return -1;
      }
      end += count;
    }
    if (mark == ',' || (lossless && whole + scale > 15)) {
      return -1;
    }
    if (isDouble) {
      put(JavaDoubleParser.parseDouble(bytes, from, end - from));
      return end;
    }
    float value = JavaFloatParser.parseFloat(bytes, from, end - from);
    put(value);
    return Float.isInfinite(value) || (value == 0 && exponent) ? -1 : end;
  }

  @Override
  void setSpelled(String text) throws IOException {
    String plain = reading.conventions.plainNumber(text, false);
    followConventions();
    if (plain != null && lossless && NumberSpelling.looksLikeCode(text)) {
      refuse(text, "");
    } else {
      setPlain(text, plain, reading.conventions.advice);
    }
  }

  @Override
  public void setNumber(String literal) {
    // The file's conventions have no say here, and the scan takes nothing that they could change.
    if (mark != '.' || !scanText(literal)) {
      setPlain(literal, NumberSpelling.plain(literal, '.'), "");
    }
  }

  @Override
  public void setNumber(byte[] bytes, int from, int to) throws IOException {
    // A marked number has no thousands groups, so three decimals are in no doubt.
    if (scan(bytes, from, (byte) ',', -1) != to) {
      super.setNumber(bytes, from, to);
    }
  }

  private void setPlain(String text, @Nullable String plain, String advice) {
    Double nonFinite = plain == null && !isDecimal ? NumberSpelling.nonFinite(text) : null;
    if (nonFinite != null) {
      putFloating(nonFinite);
    } else if (plain == null) {
      refuse(text, advice);
    } else if (isDecimal) {
      put(new BigDecimal(plain));
    } else {
      double value =
          isDouble ? JavaDoubleParser.parseDouble(plain) : JavaFloatParser.parseFloat(plain);
      if (Double.isInfinite(value) || (value == 0 && new BigDecimal(plain).signum() != 0)) {
        refuse(text, " It is out of range.");
      } else if (lossless && !NumberSpelling.fitsDouble(plain)) {
        refuse(text, "");
      } else {
        putFloating(value);
      }
    }
  }

  private void putFloating(double value) {
    if (isDouble) {
      put(value);
    } else {
      put((float) value);
    }
  }
}
