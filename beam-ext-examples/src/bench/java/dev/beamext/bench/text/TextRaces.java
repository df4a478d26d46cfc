package dev.beamext.bench.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.bench.Contender;
import dev.beamext.bench.Race;
import dev.beamext.bench.Subject;
import dev.beamext.bench.data.Corpus;
import dev.beamext.bench.data.Inputs;
import dev.beamext.bench.data.Shape;
import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.FixedWidth;
import dev.beamext.io.formats.Logs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.beam.sdk.schemas.Schema;

/** Logs and fixed-width text into typed rows. */
public final class TextRaces {

  private static final String TRIP_START =
      "(?<at>\\d{4}-\\S+) (?<level>[A-Z]+) +trip (?<trip>\\d+) ";
  private static final String TRIP_COLUMNS = "at:DATETIME,level:STRING,trip:INT64,text:STRING";
  private static final String TRACE =
      "\njava.lang.IllegalStateException: the payment is disputed"
          + "\n\tat com.example.billing.Payments.settle(Payments.java:214)".repeat(8);
  private static final int[] TRIP_WIDTHS = {11, 2, 21, 21, 2, 7, 2, 2, 4, 4, 14, 8, 8, 7, 6, 8};

  private static final String CENSUS_COLUMNS =
      "area:STRING,state:STRING,county:STRING,division:STRING,kind:STRING,code:STRING,people:INT32,adults:INT32,citizens:INT32,speakers:INT32,limited:INT32,illiterate:INT32,illiterate_citizens:INT32,limited_share:INT32,illiterate_share:INT32,flag_5:STRING,flag_10:STRING,name:STRING,abbreviation:STRING,other_name:STRING,group:STRING";
  private static final int[] CENSUS_WIDTHS = {
    4, 2, 3, 3, 1, 3, 9, 9, 9, 9, 9, 9, 9, 5, 5, 1, 1, 90, 2, 90, 29
  };

  private TextRaces() {}

  public static List<Race> all() {
    Callable<Path> trips = input("trips.log", Shape.TRIPS, Inputs.USUAL, TextRaces::tripEntry);
    List<Race> races =
        new ArrayList<>(
            List.of(
                logs("logs/trips", trips, TRIP_START, TRIP_COLUMNS),
                logs("logs-more/text-only", trips, "\\d{4}-\\d{2}-\\d{2}", "text:STRING"),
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
                        words ->
                            "2025-03-01T10:00:00Z INFO  trip 1 " + String.join(" ", words) + "\n"),
                    TRIP_START,
                    TRIP_COLUMNS),
                fixed("fixed/trips", Shape.TRIPS, Inputs.USUAL, TRIP_WIDTHS),
                fixed("fixed-more/non-ascii", Shape.NON_ASCII, Inputs.USUAL, 30, 30, 30, 30)));
    races.addAll(
        Corpus.ifPresent(
            logs(
                "real/java-util-logging.log",
                Corpus.repeated("log/java-util-logging.log", "(.*)"),
                "\\d{4}-\\d{2}-\\d{2} \\d{2}:\\d{2}:\\d{2} ",
                "text:STRING"),
            fixed(
                "real/census.txt",
                Corpus.repeated("fixed/census-language-determinations.txt", "(.*)"),
                SchemaText.parse(CENSUS_COLUMNS),
                CENSUS_WIDTHS)));
    return races;
  }

  /** An entry of the trips' log. */
  public record Entry(org.joda.time.Instant at, String level, Long trip, String text) {}

  public static List<Subject> subjects() {
    Schema entries = SchemaText.parse(TRIP_COLUMNS);
    Schema trips = Shape.TRIPS.schema();
    String layout = layout(trips, TRIP_WIDTHS);
    return List.of(
        new Subject(
            "log",
            size -> input("trips.log", Shape.TRIPS, size, TextRaces::tripEntry).call(),
            Logs.startingWith(TRIP_START),
            entries,
            Entry.class,
            new LogPeers(TRIP_START, entries).all().get(1),
            List.of("--recordStart=" + TRIP_START)),
        Subject.ofTrips(
            "fixed",
            size -> fixedInput(Shape.TRIPS, size, TRIP_WIDTHS).call(),
            FixedWidth.of(layout),
            new FixedPeers(trips, TRIP_WIDTHS).all().get(2),
            "--format=fixed",
            "--layout=" + layout));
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
    return fixed(name, fixedInput(shape, size, widths), shape.schema(), widths);
  }

  private static Race fixed(String name, Callable<Path> input, Schema schema, int[] widths) {
    return race(
        name,
        input,
        FormatIO.readRows(FixedWidth.of(layout(schema, widths)), schema),
        new FixedPeers(schema, widths).all());
  }

  private static Callable<Path> fixedInput(Shape shape, long size, int[] widths) {
    Schema schema = shape.schema();
    return input(shape + ".fixed", shape, size, values -> fixedLine(schema, widths, values));
  }

  private static String layout(Schema schema, int[] widths) {
    return IntStream.range(0, widths.length)
        .mapToObj(i -> schema.nameOf(i) + ":" + widths[i])
        .collect(Collectors.joining(","));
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
    peers.stream()
        .filter(peer -> name.endsWith("/trips") || peer.role() == Contender.Role.TUNED)
        .forEach(contenders::add);
    return new Race(name, input, contenders);
  }
}
