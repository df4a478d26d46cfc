package dev.beamext.bench.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.bench.Checksum;
import dev.beamext.bench.Contender;
import dev.beamext.bench.Contender.Role;
import dev.beamext.bench.Hosts;
import dev.beamext.bench.Race;
import dev.beamext.bench.Subject;
import dev.beamext.bench.data.Inputs;
import dev.beamext.bench.data.Shape;
import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Csv;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.beam.sdk.schemas.JavaFieldSchema;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.annotations.DefaultSchema;
import org.apache.beam.sdk.values.Row;

/** CSV with an inferred schema, into classes, with bad records, and after other schemas. */
public final class InterfaceRaces {
  private static final Schema SCHEMA = Shape.TRIPS.schema();
  private static final FormatIO.Read<Row> ROWS = FormatIO.readRows(Csv.format(), SCHEMA);

  private InterfaceRaces() {}

  /** Four of a trip's fields. */
  public record Fare(long tripId, double distance, String borough, double total) {}

  /** The same fields, for Beam's own schema inference. */
  @DefaultSchema(JavaFieldSchema.class)
  public static class FarePojo implements Supplier<Fare> {
    public long tripId;
    public double distance;
    public String borough;
    public double total;

    @Override
    public Fare get() {
      return new Fare(tripId, distance, borough, total);
    }
  }

  public static List<Race> all() {
    Callable<Path> trips = () -> Inputs.csv(Shape.TRIPS, Inputs.USUAL);
    CsvPeers peers = new CsvPeers(SCHEMA, SCHEMA, UTF_8);
    Contender fastest = peers.tuned().get(0);
    return List.of(
        new Race(
            "interface/inferred",
            trips,
            List.of(
                new Contender(
                    "beam-ext", Role.OURS, Hosts.planned(FormatIO.readRows(Csv.format()), false)),
                new Contender(
                    "beam-ext, inferring each time",
                    Role.OTHER,
                    Contender.ours(FormatIO.readRows(Csv.format())).reader()),
                inferredPeer())),
        new Race(
            "interface/read-as",
            trips,
            List.of(
                Contender.ours(FormatIO.readAs(Csv.format(), Fare.class)),
                new Contender(
                    "beam-ext, POJO",
                    Role.OTHER,
                    Hosts.planned(FormatIO.readAs(Csv.format(), FarePojo.class), false)),
                farePeer())),
        new Race(
            "interface/one-in-ten-bad",
            InterfaceRaces::spoiled,
            List.of(new Contender("beam-ext", Role.OURS, Hosts.planned(ROWS, true)))),
        new Race(
            "interface/after-other-schemas",
            trips,
            List.of(
                afterOthers(
                    Contender.ours(ROWS),
                    shape -> Contender.ours(FormatIO.readRows(Csv.format(), shape.schema()))),
                afterOthers(
                    fastest,
                    shape -> new CsvPeers(shape.schema(), shape.schema(), UTF_8).tuned().get(0)))));
  }

  private static Contender inferredPeer() {
    Schema wider = SchemaText.parse(SchemaText.print(SCHEMA).replace("INT32", "INT64"));
    return new CsvPeers(wider, wider, UTF_8).tuned().get(0);
  }

  private static Contender farePeer() {
    Schema four =
        Stream.of("trip_id", "distance", "borough", "total")
            .map(SCHEMA::getField)
            .collect(Schema.toSchema());
    Contender rows = new CsvPeers(SCHEMA, four, UTF_8).tuned().get(0);
    return new Contender(
        rows.name(),
        rows.role(),
        (file, out) ->
            rows.reader()
                .read(
                    file,
                    element -> {
                      Row row = (Row) element;
                      out.accept(
                          new Fare(
                              row.getValue(0), row.getValue(1), row.getValue(2), row.getValue(3)));
                    }));
  }

  /**
   * Reads the other shapes and formats first, so that no call site has seen only one kind of cell.
   */
  private static Contender afterOthers(Contender main, Function<Shape, Contender> forShape) {
    Set<Shape> unread = EnumSet.complementOf(EnumSet.of(Shape.TRIPS, Shape.MEGABYTE_CELLS));
    return new Contender(
        main.name(),
        main.role(),
        (file, out) -> {
          for (Shape shape : unread) {
            forShape.apply(shape).reader().read(Inputs.csv(shape, 3_000_000), new Checksum());
          }
          for (Subject other :
              unread.isEmpty() ? List.<Subject>of() : Subject.all().subList(1, 7)) {
            Contender reader =
                main.role() == Role.OURS ? Contender.ours(other.rows()) : other.peer();
            reader.reader().read(other.input().of(8_000_000), new Checksum());
          }
          unread.clear();
          main.reader().read(file, out);
        });
  }

  private static Path spoiled() throws Exception {
    AtomicLong row = new AtomicLong();
    return Inputs.csv(
        "spoiled",
        Shape.TRIPS,
        Inputs.USUAL,
        UTF_8,
        record -> {
          long number = row.getAndIncrement();
          if (number % 10 == 5) {
            // In turn a bad time, a bad number and a surplus cell.
            int kind = (int) (number / 10 % 3);
            record[List.of(2, 12, 15).get(kind)] =
                List.of("2025-02-30T10:00:00Z", "free", "1,2").get(kind);
          }
          return Arrays.stream(record)
              .map(value -> Objects.toString(value, ""))
              .collect(Collectors.joining(",", "", "\n"));
        });
  }
}
