package dev.beamext.bench.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.bench.Checksum;
import dev.beamext.bench.Contender;
import dev.beamext.bench.Contender.Role;
import dev.beamext.bench.Race;
import dev.beamext.bench.data.Inputs;
import dev.beamext.bench.data.Shape;
import dev.beamext.io.FormatIO;
import dev.beamext.io.config.SchemaText;
import dev.beamext.io.formats.Csv;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.Read;
import org.apache.beam.sdk.runners.TransformHierarchy;
import org.apache.beam.sdk.schemas.JavaFieldSchema;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.annotations.DefaultSchema;
import org.apache.beam.sdk.transforms.Count;
import org.apache.beam.sdk.values.Row;

/** The same CSV file through each way to call the library, short of a runner. */
public final class InterfaceRaces {
  private static final Schema SCHEMA = Shape.TRIPS.schema();
  private static final FormatIO.Read<Row> ROWS = FormatIO.readRows(Csv.format(), SCHEMA);

  private InterfaceRaces() {}

  record Fare(long tripId, double distance, String borough, double total) {}

  /** The same fields, for Beam's own schema inference. */
  @DefaultSchema(JavaFieldSchema.class)
  public static class FarePojo {
    public long tripId;
    public double distance;
    public String borough;
    public double total;

    @Override
    public boolean equals(Object other) {
      return other instanceof FarePojo pojo && asRecord().equals(pojo.asRecord());
    }

    @Override
    public int hashCode() {
      return asRecord().hashCode();
    }

    private Fare asRecord() {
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
                new Contender("beam-ext", Role.OURS, inferredOnce()),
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
                    once(FormatIO.readAs(Csv.format(), FarePojo.class), FormatIO.Read::toSource)),
                farePeer())),
        new Race(
            "interface/error-handler",
            trips,
            List.of(
                new Contender("beam-ext", Role.OURS, once(ROWS, InterfaceRaces::withHandler)),
                fastest)),
        new Race(
            "interface/one-in-ten-bad",
            InterfaceRaces::spoiled,
            List.of(new Contender("beam-ext", Role.OURS, once(ROWS, InterfaceRaces::withHandler)))),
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

  /** Builds the source once, as a pipeline does, and reads it each time. */
  private static Contender.Reader once(
      FormatIO.Read<?> read, Function<FormatIO.Read<?>, BoundedSource<?>> build) {
    Map<Path, BoundedSource<?>> sources = new HashMap<>();
    return (file, out) ->
        Contender.drain(
            sources.computeIfAbsent(file, unused -> build.apply(read.from(file.toString()))), out);
  }

  private static Contender.Reader inferredOnce() {
    return once(FormatIO.readRows(Csv.format()), FormatIO.Read::toSource);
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

  /** Reads the other shapes first, so that no call site has seen only one kind of cell. */
  private static Contender afterOthers(Contender main, Function<Shape, Contender> forShape) {
    Set<Shape> unread = EnumSet.complementOf(EnumSet.of(Shape.TRIPS, Shape.MEGABYTE_CELLS));
    return new Contender(
        main.name(),
        main.role(),
        (file, out) -> {
          for (Shape shape : unread) {
            forShape.apply(shape).reader().read(Inputs.csv(shape, 3_000_000), new Checksum());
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

  /** The source that a read with an error handler puts in a pipeline. */
  private static BoundedSource<?> withHandler(FormatIO.Read<?> read) {
    Pipeline pipeline = Pipeline.create();
    pipeline.apply(read.withErrorHandler(pipeline.registerBadRecordErrorHandler(Count.globally())));
    List<BoundedSource<?>> sources = new ArrayList<>();
    pipeline.traverseTopologically(
        new Pipeline.PipelineVisitor.Defaults() {
          @Override
          public CompositeBehavior enterCompositeTransform(TransformHierarchy.Node node) {
            if (node.getTransform() instanceof Read.Bounded<?> bounded) {
              sources.add(bounded.getSource());
            }
            return CompositeBehavior.ENTER_TRANSFORM;
          }
        });
    return sources.get(0);
  }
}
