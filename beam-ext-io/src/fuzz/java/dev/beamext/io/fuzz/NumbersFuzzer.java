package dev.beamext.io.fuzz;

import static dev.beamext.io.formats.TextOracles.BAD;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The number cells, against {@link BigDecimal}. */
public final class NumbersFuzzer {
  private static final Pattern NUMBER =
      Pattern.compile(
          "[-+]?((\\d+|[1-9]\\d{0,2}(,\\d{3})+)(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d{1,3})?");
  private static final List<Column> COLUMNS =
      List.of(
          exact("BYTE", BigDecimal::byteValueExact),
          exact("INT16", BigDecimal::shortValueExact),
          exact("INT32", BigDecimal::intValueExact),
          exact("INT64", BigDecimal::longValueExact),
          exact("DECIMAL", number -> number),
          rounded("FLOAT", Float::valueOf),
          rounded("DOUBLE", Double::valueOf),
          new Column("BOOLEAN", text -> text.matches("true|false") ? Boolean.valueOf(text) : null));

  private NumbersFuzzer() {}

  private static Column exact(String type, Function<BigDecimal, Object> convert) {
    return column(type, (plain, number) -> convert.apply(number));
  }

  private static Column rounded(String type, Function<String, Number> parse) {
    return column(
        type,
        (plain, number) -> {
          Number value = parse.apply(plain);
          boolean vanishes = value.doubleValue() == 0 && number.signum() != 0;
          return vanishes || Double.isInfinite(value.doubleValue()) ? BAD : value;
        });
  }

  private static Column column(String type, BiFunction<String, BigDecimal, Object> value) {
    return new Column(
        type,
        text -> {
          String plain = text.replace(",", "");
          try {
            return NUMBER.matcher(text).matches()
                ? value.apply(plain, new BigDecimal(plain))
                : null;
          } catch (ArithmeticException doesNotFit) {
            return BAD;
          }
        });
  }

  public static void fuzzerTestOneInput(FuzzedDataProvider data) throws Exception {
    data.pickValue(COLUMNS).check(Subject.Input.of(data));
  }
}
