package dev.beamext.bench.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.bench.Contender;
import dev.beamext.bench.Contender.Role;
import dev.beamext.bench.Race;
import dev.beamext.bench.Subject;
import dev.beamext.bench.data.Corpus;
import dev.beamext.bench.data.Inputs;
import dev.beamext.bench.data.Shape;
import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Csv;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;

/** CSV into typed rows. */
public final class CsvRaces {
  private static final Charset WINDOWS = Charset.forName("windows-1252");

  private CsvRaces() {}

  public static List<Race> all() {
    Schema wide = Shape.WIDE.schema();
    Schema three = Schema.of(wide.getField(2), wide.getField(101), wide.getField(180));
    List<Race> races = new ArrayList<>();
    for (Shape shape : List.of(Shape.TRIPS, Shape.REVIEWS, Shape.WIDE)) {
      races.add(headline(label(shape), shape, shape.schema()));
    }
    races.add(headline("wide-3-of-200", Shape.WIDE, three));
    for (Shape shape : EnumSet.range(Shape.COLUMNS_2000, Shape.MEGABYTE_CELLS)) {
      Charset charset = shape == Shape.WESTERN ? WINDOWS : UTF_8;
      String name = shape == Shape.WESTERN ? "windows-1252" : label(shape);
      races.add(
          other(
              name, shape, Inputs.USUAL, charset, record -> Inputs.csvLine(record, false) + "\n"));
    }
    races.add(
        other(
            "all-quoted",
            Shape.TRIPS,
            Inputs.USUAL,
            UTF_8,
            record -> Inputs.csvLine(record, true) + "\n"));
    races.add(
        other(
            "crlf",
            Shape.TRIPS,
            Inputs.USUAL,
            UTF_8,
            record -> Inputs.csvLine(record, false) + "\r\n"));
    races.add(
        other(
            "trips-10-KB",
            Shape.TRIPS,
            10_000,
            UTF_8,
            record -> Inputs.csvLine(record, false) + "\n"));
    races.add(
        other(
            "trips-800-MB",
            Shape.TRIPS,
            10 * Inputs.USUAL,
            UTF_8,
            record -> Inputs.csvLine(record, false) + "\n"));
    races.addAll(
        Corpus.ifPresent(
            real(
                "polls-2024",
                "pollster_name:STRING,pollster_rating_id:INT32,2024_pollster_rating:STRING,sponsor_names:STRING,sponsor_classifications:STRING,partisanship:STRING,internal:STRING,state:STRING,start_date:STRING,end_date:STRING,tracking:STRING,has_prez?:STRING,has_generic?:STRING,has_senate?:STRING,has_house?:STRING,media?:STRING,university?:STRING,media_or_university:STRING"),
            real(
                "kansas-surplus-equipment",
                "state:STRING,county:STRING,fips:STRING,nsn:STRING,item_name:STRING,quantity:INT32,ui:STRING,acquisition_cost:DOUBLE,total_cost:DOUBLE,ship_date:STRING,federal_supply_category:STRING,federal_supply_category_name:STRING,federal_supply_class:STRING,federal_supply_class_name:STRING")));
    races.add(ranges());
    return races;
  }

  public static List<Subject> subjects() {
    Schema schema = Shape.TRIPS.schema();
    return List.of(
        Subject.ofTrips(
            "csv",
            size -> Inputs.csv(Shape.TRIPS, size),
            Csv.format(),
            new CsvPeers(schema, schema, UTF_8).tuned().get(0)));
  }

  private static Race real(String name, String columns) {
    return tuned(
        "real/" + name + ".csv",
        Corpus.repeated("csv/" + name + ".csv", "[^\\n]*\\n(.*)"),
        SchemaText.parse(columns),
        UTF_8);
  }

  private static Race tuned(String name, Callable<Path> input, Schema schema, Charset charset) {
    List<Contender> contenders =
        new ArrayList<>(
            List.of(Contender.ours(FormatIO.readRows(Csv.format().withCharset(charset), schema))));
    List<Contender> peers = new CsvPeers(schema, schema, charset).tuned();
    // univocity comes near FastCSV only on these.
    contenders.addAll(
        name.matches("real/.*|.*(all-quoted|non-ascii)") ? peers : peers.subList(0, 1));
    return new Race(name, input, contenders);
  }

  private static String label(Shape shape) {
    return shape.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static Race headline(String name, Shape shape, Schema wanted) {
    CsvPeers peers = new CsvPeers(shape.schema(), wanted, UTF_8);
    List<Contender> contenders =
        new ArrayList<>(List.of(Contender.ours(FormatIO.readRows(Csv.format(), wanted))));
    contenders.addAll(peers.usual());
    contenders.addAll(peers.tuned());
    return new Race("csv/" + name, () -> Inputs.csv(shape, Inputs.USUAL), contenders);
  }

  private static Race other(
      String name, Shape shape, long size, Charset charset, Function<String[], String> line) {
    return tuned(
        "csv-more/" + name,
        () -> Inputs.csv(name, shape, size, charset, line),
        shape.schema(),
        charset);
  }

  /** A file without quotes is the worst case for a cut: only the record limit settles it. */
  private static Race ranges() {
    FormatIO.Read<Row> read = FormatIO.readRows(Csv.format(), Shape.TRIPS.schema());
    List<Contender> contenders = new ArrayList<>(List.of(Contender.ours(read)));
    for (long mebibytes : List.of(10, 1)) {
      contenders.add(
          new Contender(
              "beam-ext, " + mebibytes + " MiB ranges",
              Role.OTHER,
              (file, out) ->
                  Contender.drain(read.from(file.toString()).toSource(), mebibytes << 20, out)));
    }
    FormatIO.Read<Row> told =
        FormatIO.readRows(Csv.format().withDelimiter(',').withSkipLines(0), Shape.TRIPS.schema())
            .withDecimalPoint();
    contenders.add(
        new Contender(
            "beam-ext, nothing left to detect", Role.OTHER, Contender.ours(told).reader()));
    return new Race("ranges/trips", () -> Inputs.csv(Shape.TRIPS, Inputs.USUAL), contenders);
  }
}
