package dev.beamext.bench.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.beamext.bench.Contender;
import dev.beamext.bench.Contender.Role;
import dev.beamext.bench.Race;
import dev.beamext.bench.Subject;
import dev.beamext.bench.data.Corpus;
import dev.beamext.bench.data.Inputs;
import dev.beamext.bench.data.Shape;
import dev.beamext.bench.data.ValueParser;
import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;

/** JSON into typed rows. */
public final class JsonRaces {
  private static final List<String> UNKNOWN =
      List.of(
          "\"device\":{\"os\":\"android\",\"version\":[14,0,2],\"rooted\":false}",
          "\"note\":\"asked for the \\\"quiet\\\" route\"",
          "\"surge\":1.25");

  private static final Layout COMPACT = (members, random) -> "{" + String.join(",", members) + "}";

  private JsonRaces() {}

  /** Writes an object from its members, each a name, a colon and a value. */
  private interface Layout {
    String object(List<String> members, Random random);
  }

  public static List<Race> all() {
    Layout shuffled =
        (members, random) -> {
          Collections.shuffle(members, random);
          return COMPACT.object(members, random);
        };
    Layout missing =
        (members, random) -> {
          members.removeIf(member -> random.nextInt(5) == 0);
          return COMPACT.object(members, random);
        };
    Layout unknown =
        (members, random) -> {
          for (int i = 0; i < UNKNOWN.size(); i++) {
            members.add(3 + 5 * i, UNKNOWN.get(i));
          }
          return COMPACT.object(members, random);
        };
    Layout spaced =
        (members, random) -> "{" + String.join(", ", members).replace("\":", "\": ") + "}";
    Layout pretty =
        (members, random) ->
            "  {\n    " + String.join(",\n    ", members).replace("\":", "\": ") + "\n  }";
    List<Race> races =
        new ArrayList<>(
            List.of(
                lines("json/lines-trips", Shape.TRIPS, Inputs.USUAL, COMPACT),
                lines("json/lines-reviews", Shape.REVIEWS, Inputs.USUAL, COMPACT),
                array("json/array-trips", COMPACT),
                lines("json-more/shuffled-keys", Shape.TRIPS, Inputs.USUAL, shuffled),
                lines("json-more/missing-keys", Shape.TRIPS, Inputs.USUAL, missing),
                lines("json-more/unknown-keys", Shape.TRIPS, Inputs.USUAL, unknown),
                lines("json-more/spaced", Shape.TRIPS, Inputs.USUAL, spaced),
                lines("json-more/wide", Shape.WIDE, Inputs.USUAL, COMPACT),
                array("json-more/pretty-array", pretty)));
    races.addAll(
        Corpus.ifPresent(
            lines(
                "real/word-problems.jsonl",
                Corpus.repeated("jsonl/word-problems.jsonl", "(.*)"),
                SchemaText.parse("question:STRING,answer:STRING"))));
    return races;
  }

  public static List<Subject> subjects() {
    FastjsonPeer peer = new FastjsonPeer(Shape.TRIPS.schema());
    return List.of(
        Subject.ofTrips(
            "jsonl",
            size -> linesInput("json/lines-trips", Shape.TRIPS, size, COMPACT),
            Json.lines(),
            new Contender("fastjson2, tuned", Role.TUNED, peer::lines)),
        Subject.ofTrips(
            "json",
            size -> arrayInput("json/array-trips", size, COMPACT),
            Json.array(),
            new Contender("fastjson2, tuned", Role.TUNED, peer::array)));
  }

  private static Path linesInput(String name, Shape shape, long size, Layout layout)
      throws Exception {
    Supplier<String> objects = objects(shape, layout);
    return Inputs.text(fileName(name) + "l", size, UTF_8, "", () -> objects.get() + "\n", "");
  }

  private static Path arrayInput(String name, long size, Layout layout) throws Exception {
    Supplier<String> objects = objects(Shape.TRIPS, layout);
    String head = "[\n" + objects.get();
    return Inputs.text(fileName(name), size, UTF_8, head, () -> ",\n" + objects.get(), "\n]\n");
  }

  private static Race lines(String name, Shape shape, long size, Layout layout) {
    return lines(name, () -> linesInput(name, shape, size, layout), shape.schema());
  }

  private static Race lines(String name, Callable<Path> input, Schema schema) {
    JacksonPeers jackson = new JacksonPeers(schema);
    List<Contender> contenders =
        new ArrayList<>(List.of(Contender.ours(FormatIO.readRows(Json.lines(), schema))));
    if (isHeadline(name)) {
      contenders.add(new Contender("JsonToRow", Role.USUAL, jackson::jsonToRow));
      contenders.add(new Contender("Jackson, usual", Role.USUAL, jackson::usual));
    }
    if (!name.startsWith("json-more/")) {
      contenders.add(new Contender("Jackson, tuned", Role.TUNED, jackson::tuned));
    }
    contenders.add(new Contender("fastjson2, tuned", Role.TUNED, new FastjsonPeer(schema)::lines));
    return new Race(name, input, contenders);
  }

  private static Race array(String name, Layout layout) {
    Schema schema = Shape.TRIPS.schema();
    JacksonPeers jackson = new JacksonPeers(schema);
    FormatIO.Read<Row> read = FormatIO.readRows(Json.array(), schema);
    List<Contender> contenders = new ArrayList<>(List.of(Contender.ours(read)));
    if (isHeadline(name)) {
      contenders.add(
          new Contender(
              "beam-ext, 10 MiB ranges",
              Role.OTHER,
              (file, out) ->
                  Contender.drain(read.from(file.toString()).toSource(), 10 << 20, out)));
      contenders.add(new Contender("Jackson, usual", Role.USUAL, jackson::usual));
    }
    if (!name.startsWith("json-more/")) {
      contenders.add(new Contender("Jackson, tuned", Role.TUNED, jackson::tuned));
    }
    contenders.add(new Contender("fastjson2, tuned", Role.TUNED, new FastjsonPeer(schema)::array));
    return new Race(name, () -> arrayInput(name, Inputs.USUAL, layout), contenders);
  }

  private static boolean isHeadline(String name) {
    return name.startsWith("json/");
  }

  private static String fileName(String race) {
    return race.replace('/', '-') + ".json";
  }

  private static Supplier<String> objects(Shape shape, Layout layout) {
    Schema schema = shape.schema();
    ValueParser[] types = ValueParser.of(schema);
    Supplier<String[]> records = shape.records();
    Random random = new Random(1);
    return () -> {
      String[] record = records.get();
      List<String> members = new ArrayList<>();
      for (int i = 0; i < record.length; i++) {
        members.add(quote(schema.nameOf(i)) + ":" + value(record[i], types[i]));
      }
      return layout.object(members, random);
    };
  }

  private static String value(String text, ValueParser type) {
    if (text == null) {
      return "null";
    }
    return switch (type) {
      case STRING, DATE, DATETIME -> quote(text);
      default -> text;
    };
  }

  private static String quote(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }
}
