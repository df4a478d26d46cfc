package dev.beamext.runners;

import static dev.beamext.runners.Notes.assertEachOnce;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasItems;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reject;
import dev.beamext.io.formats.Csv;
import dev.beamext.io.formats.Lines;
import dev.beamext.runners.Samples.Sample;
import dev.beamext.transforms.AnalyzeElement;
import dev.beamext.transforms.DoFnMethods;
import dev.beamext.transforms.MapBatches;
import dev.beamext.transforms.SplitWords;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.PipelineResult;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.FileIO;
import org.apache.beam.sdk.metrics.MetricResult;
import org.apache.beam.sdk.transforms.Count;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.Reify;
import org.apache.beam.sdk.transforms.Reshuffle;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.transforms.windowing.FixedWindows;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.apache.beam.sdk.values.TimestampedValue;
import org.apache.beam.sdk.values.TypeDescriptors;
import org.joda.time.Duration;
import org.joda.time.Instant;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Every feature on the profile's runner. A job is slow to start, so one job holds them all. */
public class PortabilityTest {
  private static final int RECORDS = Samples.RECORDS;
  private static final String BAD_LINE = "seven,x\n";
  private static final String FLAWED = Notes.csv(RECORDS) + BAD_LINE;

  /** With 100 kB in each, these lines fill three of the spans that forEachFile cuts. */
  private static final int LONG_LINES = 400;

  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static PipelineResult result;

  public record Note(int id, String note) {}

  @BeforeClass
  public static void runTheJob() throws Exception {
    Pipeline pipeline = Runner.pipeline();
    String file = Notes.write(FOLDER, "plain.csv", Notes.csv(RECORDS));
    addFormats(pipeline);
    addLongLines(pipeline);
    addObjects(pipeline, file);
    addRejects(pipeline);
    addEventTimes(pipeline, file);
    addDoFns(pipeline);
    result = Runner.run(pipeline);
  }

  private static void addFormats(Pipeline pipeline) throws Exception {
    PCollection<FileIO.ReadableFile> files =
        pipeline
            .apply(FileIO.match().filepattern(FOLDER.getRoot() + "/notes.*"))
            .apply(FileIO.readMatches());
    for (Sample sample : Samples.all()) {
      String name = sample.file();
      String file = Notes.write(FOLDER, name, sample.bytes());
      FormatIO.Read<Row> read = sample.read();
      Seen.collect(name, pipeline.apply(name, read.from(file)), Notes::checked);
      FormatIO.Read<Row> only =
          read.withFileFilter(one -> one.resourceId().toString().equals(file));
      Seen.collect("each " + name, files.apply("each " + name, only.forEachFile()), Notes::checked);
    }
  }

  @Test
  public void theSourceReadsEveryFormatAndCodec() throws Exception {
    for (Sample sample : Samples.all()) {
      assertEachOnce(sample.file(), RECORDS, Seen.sorted(sample.file()));
    }
  }

  @Test
  public void forEachFileReadsEveryFormatAndCodec() throws Exception {
    for (Sample sample : Samples.all()) {
      assertEachOnce(sample.file(), RECORDS, Seen.sorted("each " + sample.file()));
    }
  }

  private static void addLongLines(Pipeline pipeline) throws Exception {
    String padding = " ".repeat(100_000) + "\n";
    String file = Notes.write(FOLDER, "long.txt", Notes.lines(LONG_LINES, id -> id + padding));
    FormatIO.Read<String> read = FormatIO.read(Lines.format(), StringUtf8Coder.of());
    Seen.collect("lines", pipeline.apply("lines", read.from(file)), String::strip);
    Seen.collect("spans", Notes.forEachFile(pipeline, "spans", file, read), String::strip);
  }

  @Test
  public void aFileOfSeveralSpansGivesEachLineOnce() {
    assertEachOnce("source", LONG_LINES, Seen.sorted("lines"));
    assertEachOnce("forEachFile", LONG_LINES, Seen.sorted("spans"));
  }

  @SuppressWarnings("deprecation") // Redistribute lets a runner leave the shuffle out.
  private static void addObjects(Pipeline pipeline, String file) {
    PCollection<Note> notes =
        pipeline
            .apply("objects", FormatIO.readAs(Csv.format(), Note.class).from(file))
            .apply(Reshuffle.viaRandomKey());
    Seen.collect(
        "objects",
        notes,
        one -> one.note().equals(Notes.note(one.id())) ? "" + one.id() : one.toString());
  }

  @Test
  public void objectsSurviveAShuffle() {
    assertEachOnce("objects", RECORDS, Seen.sorted("objects"));
  }

  private static void addRejects(Pipeline pipeline) throws Exception {
    String file = Notes.write(FOLDER, "flawed.csv", FLAWED);
    try (ErrorHandler<BadRecord, ?> errors =
        Seen.handler(pipeline, "rejects", PortabilityTest::describe)) {
      FormatIO.Read<Row> read = Notes.CSV.withErrorHandler(errors);
      Seen.collect("flawed", pipeline.apply("flawed", read.from(file)), Notes::checked);
      Seen.collect(
          "each flawed", Notes.forEachFile(pipeline, "each flawed", file, read), Notes::checked);
    }
  }

  @Test
  public void aBadRecordGoesToTheHandlerAndTheRestGoOn() {
    String reject = "id at " + (bytes(FLAWED) - BAD_LINE.length()) + ": seven,x";
    assertThat(Seen.sorted("rejects"), contains(reject, reject));
    assertEachOnce("source", RECORDS, Seen.sorted("flawed"));
    assertEachOnce("forEachFile", RECORDS, Seen.sorted("each flawed"));
  }

  private static void addEventTimes(Pipeline pipeline, String file) {
    FormatIO.Read<Row> read =
        Notes.CSV.withTimestampFn(row -> Instant.ofEpochSecond(row.getInt32("id")));
    countByWindow("times", pipeline.apply("times", read.from(file)));
    countByWindow("each times", Notes.forEachFile(pipeline, "each times", file, read));
  }

  private static void countByWindow(String name, PCollection<Row> rows) {
    Seen.collect(
        name,
        rows.apply("Window " + name, Window.into(FixedWindows.of(Duration.standardMinutes(2))))
            .apply("Key " + name, MapElements.into(TypeDescriptors.strings()).via(row -> ""))
            .apply("Count " + name, Count.perElement())
            .apply("Reify " + name, Reify.timestamps()),
        count -> count.getTimestamp().getMillis() + ": " + count.getValue().getValue());
  }

  @Test
  public void eventTimesPutRecordsInTheirWindows() {
    List<String> counts = List.of("119999: 120", "239999: 120", "359999: 60");
    assertEquals(counts, Seen.sorted("times"));
    assertEquals(counts, Seen.sorted("each times"));
  }

  @Test
  public void countersAddUpToTheInput() {
    Map<String, Long> counts =
        Map.of("files", 1L, "bytes", bytes(FLAWED), "records", (long) RECORDS, "rejects", 1L);
    assertEquals(counts, counters("each flawed", "dev.beamext.io"));
    // Beam's Flink 2.0 runner gives a source's reader no metrics container.
    assertEquals(Runner.is("flink-2.0") ? Map.of() : counts, counters("flawed", "dev.beamext.io"));
  }

  private static Map<String, Long> counters(String step, String namespace) {
    Map<String, Long> counts = new HashMap<>();
    for (MetricResult<Long> counter : result.metrics().allMetrics().getCounters()) {
      if (counter.getKey().stepName().startsWith(step)
          && counter.getName().getNamespace().equals(namespace)) {
        counts.merge(counter.getName().getName(), counter.getAttempted(), Long::sum);
      }
    }
    return counts;
  }

  private static void addDoFns(Pipeline pipeline) throws Exception {
    PCollection<String> words =
        pipeline
            .apply(
                Create.timestamped(
                    TimestampedValue.of("1,2,x", Instant.ofEpochSecond(5)),
                    TimestampedValue.of("3", Instant.ofEpochSecond(35))))
            .apply(Window.into(FixedWindows.of(Duration.standardSeconds(30))))
            .apply(ParDo.of(new SplitWords(",")));
    Seen.collect("words", words, word -> word);
    Seen.collect("reports", words.apply(ParDo.of(new AnalyzeElement<>())), report -> report);
    DoFnMethods methods = new DoFnMethods(event -> Seen.add("events", event));
    Seen.collect("steps", words.apply(ParDo.of(methods)), step -> step);

    MapBatches<String, Integer> parse =
        MapBatches.into(TypeDescriptors.integers())
            .via(
                () -> new StringReader(""),
                (StringReader unused, List<String> batch) ->
                    batch.stream().map(Integer::valueOf).toList());
    try (ErrorHandler<BadRecord, ?> errors =
        Seen.handler(
            pipeline, "bad elements", bad -> bad.getRecord().getHumanReadableJsonRecord())) {
      Seen.collect(
          "batches",
          words
              .apply("batches", parse.withErrorHandler(errors, NumberFormatException.class))
              .apply(Reify.windows()),
          one -> one.getValue() + " at " + one.getTimestamp().getMillis() + " " + one.getWindow());
    }
  }

  @Test
  public void splitWordsSplits() {
    assertThat(Seen.sorted("words"), contains("1", "2", "3", "x"));
  }

  @Test
  public void analyzeElementSeesTimestampAndWindow() {
    var first = allOf(containsString("micros -> 5000000"), containsString("window.end -> 30 "));
    var second = allOf(containsString("micros -> 35000000"), containsString("window.end -> 60 "));
    assertThat(Seen.sorted("reports"), contains(List.of(second, first, first, first)));
  }

  @Test
  public void doFnMethodsShowsTheLifeCycle() {
    assertThat(Seen.sorted("events"), hasItems("__init__", "setup", "start_bundle"));
    assertThat(
        Seen.sorted("steps").stream().distinct().toList(),
        contains(
            "* finish_bundle: 🌱🌳🌍",
            "* process: 1",
            "* process: 2",
            "* process: 3",
            "* process: x"));
  }

  @Test
  public void mapBatchesKeepsWindowsAndSetsBadElementsAside() {
    assertThat(
        Seen.sorted("batches"),
        contains(
            "1 at 5000 [1970-01-01T00:00:00.000Z..1970-01-01T00:00:30.000Z)",
            "2 at 5000 [1970-01-01T00:00:00.000Z..1970-01-01T00:00:30.000Z)",
            "3 at 35000 [1970-01-01T00:00:30.000Z..1970-01-01T00:01:00.000Z)"));
    assertThat(Seen.sorted("bad elements"), contains("\"x\""));
    assertEquals(Map.of("badRecords", 1L), counters("batches", MapBatches.class.getName()));
  }

  private static long bytes(String text) {
    return text.getBytes(UTF_8).length;
  }

  private static String describe(BadRecord record) {
    Reject reject = Reject.from(record);
    return reject.column() + " at " + reject.offset() + ": " + new String(reject.raw(), UTF_8);
  }
}
