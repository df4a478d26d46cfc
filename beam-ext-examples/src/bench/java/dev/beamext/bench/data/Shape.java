package dev.beamext.bench.data;

import dev.beamext.io.SchemaText;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.beam.sdk.schemas.Schema;

/** A schema, and a way to make up its records as text; null is a missing value. */
public enum Shape {
  /** Integers, short decimals, two timestamps, short strings and some empty cells. */
  TRIPS(
      "trip_id:INT64,vendor_id:INT32,pickup_at:DATETIME,dropoff_at:DATETIME,passengers:INT32,"
          + "distance:DOUBLE,rate_code:INT32,forwarded:STRING,pickup_zone:INT32,dropoff_zone:INT32,"
          + "borough:STRING,payment:STRING,fare:DOUBLE,tip:DOUBLE,tolls:DOUBLE,total:DOUBLE"),
  /** Mostly free text, with commas, quotes, line breaks and some non-ASCII words. */
  REVIEWS(
      "review_id:INT64,product_id:STRING,stars:INT32,votes:INT32,verified:BOOLEAN,posted_on:DATE,title:STRING,body:STRING"),
  WIDE(columns(200, "INT32", "DOUBLE")),
  COLUMNS_2000(columns(2000, "INT32", "DOUBLE")),
  /** Nine cells in ten are empty. */
  SPARSE(columns(60, "INT32", "DOUBLE", "STRING")),
  LONG_DOUBLES(columns(12, "DOUBLE")),
  DECIMALS(columns(12, "DECIMAL")),
  ZONED_TIMES(columns(6, "DATETIME")),
  NON_ASCII(columns(4, "STRING")),
  /** Text that Windows-1252 can hold. */
  WESTERN(columns(4, "STRING")),
  MEGABYTE_CELLS(columns(2, "INT32", "STRING"));

  private final String schemaText;

  Shape(String schemaText) {
    this.schemaText = schemaText;
  }

  private static String columns(int count, String... types) {
    return IntStream.range(0, count)
        .mapToObj(i -> String.format(Locale.ROOT, "c%03d:%s", i, types[i % types.length]))
        .collect(Collectors.joining(","));
  }

  public Schema schema() {
    return SchemaText.parse(schemaText);
  }

  /** The same records on every call. */
  public Supplier<String[]> records() {
    Values values = new Values(schema());
    return switch (this) {
      case TRIPS -> values::trip;
      case REVIEWS -> values::review;
      case WIDE, COLUMNS_2000 -> () -> values.each(values::shortValue);
      case SPARSE -> () -> values.each(values::rareValue);
      case LONG_DOUBLES -> () -> values.each(column -> values.longDouble());
      case DECIMALS -> () -> values.each(column -> values.amount());
      case ZONED_TIMES -> () -> values.each(column -> values.zonedTime());
      case NON_ASCII -> () -> values.each(column -> values.words(Values.WORLD));
      case WESTERN -> () -> values.each(column -> values.words(Values.WESTERN));
      case MEGABYTE_CELLS ->
          () -> values.each(column -> column == 0 ? values.shortValue(0) : values.text(1_000_000));
    };
  }
}
