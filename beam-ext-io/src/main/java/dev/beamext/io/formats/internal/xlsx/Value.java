package dev.beamext.io.formats.internal.xlsx;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.beamext.io.spi.Cell;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.temporal.Temporal;

/** A cell of a sheet that is not empty. */
final class Value {
  enum Kind {
    TEXT,
    NUMBER,
    BOOLEAN,
    TIME,
    /** A value that cannot be known; the content says why. */
    FAULT
  }

  /** Every decimal of up to 15 digits survives being a double. */
  private static final int EXACT_DIGITS = 15;

  private static final int MAX_PLAIN_ZEROS = 25;

  /** From 0 for column A. */
  final int column;

  final Kind kind;

  /** A {@code Temporal}, a {@code Boolean} or else a {@code String}. */
  final Object content;

  Value(int column, Kind kind, Object content) {
    this.column = column;
    this.kind = kind;
    this.content = content;
  }

  void copyTo(Cell cell) throws IOException {
    if (kind == Kind.NUMBER) {
      cell.setNumber(asTyped((String) content));
    } else if (kind == Kind.TIME) {
      cell.setTime((Temporal) content);
    } else if (kind == Kind.BOOLEAN) {
      cell.setBoolean((Boolean) content);
    } else {
      cell.setText((String) content);
    }
  }

  /** For a header or a reject. */
  String text() {
    if (kind == Kind.FAULT) {
      return "";
    }
    return kind == Kind.NUMBER ? asTyped((String) content) : content.toString();
  }

  /** Excel stores 1.1 as 1.1000000000000001, and libraries store 12345 as 12345.0. */
  private static String asTyped(String stored) {
    boolean whole = true;
    boolean plain = true;
    for (int i = 0; i < stored.length(); i++) {
      whole &= stored.charAt(i) != '.';
      plain &= stored.charAt(i) <= '9';
    }
    if (plain && whole) {
      return stored;
    }
    if (plain && stored.length() <= EXACT_DIGITS && stored.charAt(0) != '.') {
      int end = stored.length();
      while (stored.charAt(end - 1) == '0') {
        end--;
      }
      return stored.substring(0, stored.charAt(end - 1) == '.' ? end - 1 : end);
    }
    try {
      double number = JavaDoubleParser.parseDouble(stored);
      String shortest = NumberOutput.toString(number, true);
      if (shortest.indexOf('E') < 0) {
        return shortest.endsWith(".0") ? shortest.substring(0, shortest.length() - 2) : shortest;
      }
      BigDecimal exact = new BigDecimal(shortest).stripTrailingZeros();
      return Math.abs(exact.scale()) <= MAX_PLAIN_ZEROS ? exact.toPlainString() : exact.toString();
    } catch (NumberFormatException e) {
      return stored; // A column of numbers refuses it by name.
    }
  }
}
