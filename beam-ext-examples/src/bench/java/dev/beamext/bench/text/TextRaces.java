package dev.beamext.bench.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.bench.Contender;
import dev.beamext.bench.Race;
import dev.beamext.bench.data.Inputs;
import dev.beamext.bench.data.Shape;
import dev.beamext.io.FormatIO;
import dev.beamext.io.config.SchemaText;
import dev.beamext.io.formats.FixedWidth;
import dev.beamext.io.formats.Logs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.beam.sdk.schemas.Schema;

/** Logs and fixed-width text into typed rows. */
public final class TextRaces {
  private static final long SMALL = 10_000;
  private static final String TRIP_START =
      "(?<at>\\d{4}-\\S+) (?<level>[A-Z]+) +trip (?<trip>\\d+) ";
  private static final String TRIP_COLUMNS = "at:DATETIME,level:STRING,trip:INT64,text:STRING";
  private static final String TRACE =
      "\njava.lang.IllegalStateException: the payment is disputed"
          + "\n\tat com.example.billing.Payments.settle(Payments.java:214)".repeat(8);
  private static final int[] TRIP_WIDTHS = {11, 2, 21, 21, 2, 7, 2, 2, 4, 4, 14, 8, 8, 7, 6, 8};

  private TextRaces() {}

  public static List<Race> all() {
    Callable<Path> trips = input("trips.log", Shape.TRIPS, Inputs.USUAL, TextRaces::tripEntry);
    return List.of(
        logs("logs/trips", trips, TRIP_START, TRIP_COLUMNS),
        logs("logs-more/text-only", trips, "\\d{4}-\\d{2}-\\d{2}", "text:STRING"),
        logs(
            "logs-more/trips-10-KB",
            input("trips.log", Shape.TRIPS, SMALL, TextRaces::tripEntry),
            TRIP_START,
            TRIP_COLUMNS),
        logs(
            "logs-more/crlf",
            input(
                "crlf.log",
                Shape.TRIPS,
                Inputs.USUAL,
                trip -> tripEntry(trip).replace("\n", "\r\n")),
            TRIP_START,
            TRIP_COLUMNS),
        logs(
            "logs-more/non-ascii",
            input(
                "non-ascii.log",
                Shape.NON_ASCII,
                Inputs.USUAL,
                words -> "2025-03-01T10:00:00Z INFO  trip 1 " + String.join(" ", words) + "\n"),
            TRIP_START,
            TRIP_COLUMNS),
        fixed("fixed/trips", Shape.TRIPS, Inputs.USUAL, TRIP_WIDTHS),
        fixed("fixed-more/trips-10-KB", Shape.TRIPS, SMALL, TRIP_WIDTHS),
        fixed("fixed-more/non-ascii", Shape.NON_ASCII, Inputs.USUAL, 30, 30, 30, 30));
  }

  private static Callable<Path> input(
      String name, Shape shape, long size, Function<String[], String> text) {
    return () -> {
      Supplier<String[]> records = shape.records();
      return Inputs.text(name, size, UTF_8, "", () -> text.apply(records.get()), "");
    };
  }

  /** One entry in twenty has a stack trace. */
  private static String tripEntry(String[] trip) {
    boolean failed = Long.parseLong(trip[0]) % 20 == 0;
    return "%s %s trip %s from zone %s to zone %s in %s, %s miles, paid %s by %s%s\n"
        .formatted(
            trip[2],
            failed ? "ERROR" : "INFO ",
            trip[0],
            trip[8],
            trip[9],
            trip[10],
            trip[5],
            trip[15],
            trip[11],
            failed ? TRACE : "");
  }

  private static Race logs(String name, Callable<Path> input, String regex, String columns) {
    Schema schema = SchemaText.parse(columns);
    return race(
        name,
        input,
        FormatIO.readRows(Logs.startingWith(regex), schema),
        new LogPeers(regex, schema).all());
  }

  private static Race fixed(String name, Shape shape, long size, int... widths) {
    Schema schema = shape.schema();
    StringJoiner layout = new StringJoiner(",");
    for (int i = 0; i < widths.length; i++) {
      layout.add(schema.nameOf(i) + ":" + widths[i]);
    }
    return race(
        name,
        input(shape + ".fixed", shape, size, values -> fixedLine(schema, widths, values)),
        FormatIO.readRows(FixedWidth.of(layout.toString()), schema),
        new FixedPeers(schema, widths).all());
  }

  /** Numbers stand to the right, and all else to the left. */
  private static String fixedLine(Schema schema, int[] widths, String[] values) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < widths.length; i++) {
      // The peers count UTF-16 units, so they would misread a character that takes two.
      String value = Objects.toString(values[i], "").replace("👍", "良");
      value = value.substring(0, Math.min(value.length(), widths[i]));
      String padding = " ".repeat(widths[i] - value.length());
      boolean number = schema.getField(i).getType().getTypeName().isNumericType();
      line.append(number ? padding + value : value + padding);
    }
    return line.append('\n').toString();
  }

  private static Race race(
      String name, Callable<Path> input, FormatIO.Read<?> read, List<Contender> peers) {
    List<Contender> contenders = new ArrayList<>(List.of(Contender.ours(read)));
    contenders.addAll(peers);
    return new Race(name, input, contenders);
  }
}
