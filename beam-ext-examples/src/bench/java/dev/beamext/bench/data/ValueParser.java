package dev.beamext.bench.data;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.stream.IntStream;
import org.apache.beam.sdk.schemas.Schema;
import org.joda.time.Instant;

/** A peer's way from text to a value of one type: the usual one, and a hand-written one. */
public enum ValueParser {
  STRING,
  INT32,
  INT64,
  DOUBLE,
  DECIMAL,
  BOOLEAN,
  DATETIME,
  DATE;

  private static final double[] POWERS =
      IntStream.range(0, 16).mapToDouble(i -> Math.pow(10, i)).toArray();

  public static ValueParser[] of(Schema schema) {
    return schema.getFields().stream()
        .map(field -> field.getType().getTypeName())
        .map(type -> type.isLogicalType() ? DATE : valueOf(type.name()))
        .toArray(ValueParser[]::new);
  }

  /** With the JDK's and Joda's parsers. Empty text is null. */
  public Object usual(String text) {
    if (text == null || text.isEmpty()) {
      return null;
    }
    return switch (this) {
      case STRING -> text;
      case INT32 -> Integer.valueOf(text);
      case INT64 -> Long.valueOf(text);
      case DOUBLE -> Double.valueOf(text);
      case DECIMAL -> new BigDecimal(text);
      case BOOLEAN -> Boolean.valueOf(text);
      case DATETIME -> Instant.parse(text);
      case DATE -> LocalDate.parse(text);
    };
  }

  /** For a peer that gives only strings; {@code scratch} holds any value that is not text. */
  public Object tuned(String text, char[] scratch) {
    if (text == null || this == STRING) {
      return usual(text);
    }
    text.getChars(0, text.length(), scratch, 0);
    return tuned(scratch, 0, text.length());
  }

  /** With no string in between, and no check of the input. */
  public Object tuned(char[] chars, int from, int length) {
    if (length == 0) {
      return null;
    }
    return switch (this) {
      case STRING -> new String(chars, from, length);
      case INT32 -> Integer.valueOf((int) integer(chars, from, length));
      case INT64 -> Long.valueOf(integer(chars, from, length));
      case DOUBLE -> Double.valueOf(floating(chars, from, length));
      case DECIMAL -> new BigDecimal(chars, from, length);
      case BOOLEAN -> Boolean.valueOf(chars[from] == 't');
      case DATETIME -> instant(chars, from, length);
      case DATE -> date(chars, from);
    };
  }

  private static long integer(char[] chars, int from, int length) {
    boolean negative = chars[from] == '-';
    long value = 0;
    for (int i = negative ? from + 1 : from; i < from + length; i++) {
      value = value * 10 + chars[i] - '0';
    }
    return negative ? -value : value;
  }

  private static double floating(char[] chars, int from, int length) {
    if (length > 15) {
      return JavaDoubleParser.parseDouble(chars, from, length);
    }
    boolean negative = chars[from] == '-';
    int end = from + length;
    int point = end - 1;
    long digits = 0;
    for (int i = negative ? from + 1 : from; i < end; i++) {
      char c = chars[i];
      if (c == '.') {
        point = i;
      } else if (c > '9') {
        return JavaDoubleParser.parseDouble(chars, from, length);
      } else {
        digits = digits * 10 + c - '0';
      }
    }
    double value = (double) digits / POWERS[end - 1 - point];
    return negative ? -value : value;
  }

  private static LocalDate date(char[] chars, int from) {
    return LocalDate.of(
        two(chars, from) * 100 + two(chars, from + 2), two(chars, from + 5), two(chars, from + 8));
  }

  private static Instant instant(char[] chars, int from, int length) {
    long seconds =
        date(chars, from).toEpochDay() * 86_400
            + two(chars, from + 11) * 3600L
            + two(chars, from + 14) * 60L
            + two(chars, from + 17);
    long millis = chars[from + 19] == '.' ? integer(chars, from + 20, 3) : 0;
    int end = from + length;
    if (chars[end - 1] != 'Z') {
      seconds -=
          (chars[end - 6] == '-' ? -60 : 60) * (two(chars, end - 5) * 60L + two(chars, end - 2));
    }
    return Instant.ofEpochMilli(seconds * 1000 + millis);
  }

  private static int two(char[] chars, int from) {
    return (chars[from] - '0') * 10 + chars[from + 1] - '0';
  }
}
