package dev.beamext.io.files;

import static dev.beamext.io.files.Samples.LINES;
import static dev.beamext.io.files.Samples.NOTES;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.junit.Assert.assertThrows;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.Reject;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import dev.beamext.io.formats.Csv;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.beam.sdk.io.Compression;
import org.apache.beam.sdk.io.FileIO;
import org.apache.beam.sdk.io.FileIO.ReadableFile;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.fs.MatchResult.Metadata;
import org.apache.beam.sdk.io.fs.MetadataCoder;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.testing.TestStream;
import org.apache.beam.sdk.transforms.Count;
import org.apache.beam.sdk.transforms.Keys;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.Watch;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler.BadRecordErrorHandler;
import org.apache.beam.sdk.transforms.windowing.FixedWindows;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.apache.beam.sdk.values.TimestampedValue;
import org.apache.beam.sdk.values.TypeDescriptors;
import org.joda.time.Duration;
import org.joda.time.Instant;
import org.junit.Rule;
import org.junit.Test;

/** Files that arrive as elements, in real pipelines. */
public class ForEachFileTest {
  private static final Schema EVENTS = SchemaText.parse("id:STRING,at:DATETIME");

  @Rule public final TestFiles files = new TestFiles();
  @Rule public final TestPipeline pipeline = TestPipeline.create();

  private PCollection<ReadableFile> match(String pattern) {
    return pipeline
        .apply(FileIO.match().filepattern(files.path(pattern)))
        .apply(FileIO.readMatches());
  }

  @Test
  public void everyKindOfFileGivesTheRecordsAndRejectsOfASequentialRead() throws Exception {
    String text = Samples.notes(new Random(2), 250);
    files.write("plain.csv", text);
    files.write("empty.csv", "");
    files.write("a.zip", Packing.zip("a", text, "b", text));
    files.write("a.tgz", Packing.GZIP.member(Packing.tar("a", text)));
    for (Packing packing : List.of(Packing.BGZF, Packing.BZIP2, Packing.XZ)) {
      files.write("a" + packing.extension, packing.pack(text, () -> 1500));
    }
    List<Row> rows = new ArrayList<>();
    List<String> rejects = new ArrayList<>();
    for (Object element : Reads.all(NOTES.from(files.path("*")))) {
      if (element instanceof Reject reject) {
        rejects.add(reject.toJson());
      } else {
        rows.add((Row) element);
      }
    }
    BadRecordErrorHandler<PCollection<String>> handler =
        pipeline.registerBadRecordErrorHandler(new Reads.Collected());
    PAssert.that(match("*").apply(NOTES.withErrorHandler(handler).forEachFile()))
        .containsInAnyOrder(rows);
    handler.close();
    PAssert.that(handler.getOutput()).containsInAnyOrder(rejects);
    pipeline.run();
  }

  @Test
  public void theFilterAndTheCompressionOfReadMatchesApply() throws Exception {
    files.write("a.bin", Packing.GZIP.pack("1"));
    files.write("b.txt", "not gzip");
    PAssert.that(
            pipeline
                .apply(FileIO.match().filepattern(files.path("*")))
                .apply(FileIO.readMatches().withCompression(Compression.GZIP))
                .apply(
                    LINES
                        .withFileFilter(file -> file.resourceId().toString().endsWith(".bin"))
                        .forEachFile()))
        .containsInAnyOrder("1");
    pipeline.run();
  }

  /** The ids that survive grouping in event-time windows, which drops what is late. */
  private static PCollection<String> groupedIds(PCollection<Row> rows) {
    return rows.apply(MapElements.into(TypeDescriptors.strings()).via(row -> row.getString("id")))
        .apply(
            Window.<String>into(FixedWindows.of(Duration.standardMinutes(1)))
                .discardingFiredPanes())
        .apply(Count.perElement())
        .apply(Keys.create());
  }

  private static PCollection<String> rejectedIds(
      BadRecordErrorHandler<PCollection<String>> handler) {
    handler.close();
    return handler
        .getOutput()
        .apply(
            "RejectedIds",
            MapElements.into(TypeDescriptors.strings())
                .via(json -> json.replaceFirst(".*allowed skew.*\"raw\":\"(\\w+),.*", "$1")));
  }

  @Test
  public void afterAContinuousMatchAnOlderRecordIsARejectAndTheOthersAreKept() throws Exception {
    Instant now = Instant.now();
    files.write(
        "a.csv",
        "id,at\nrecent,%s\nold,%s\n"
            .formatted(now.minus(Duration.standardHours(1)), now.minus(Duration.standardDays(2))));
    String pattern = files.path("*.csv");
    Schema schema = EVENTS;
    Watch.Growth.TerminationCondition<String, ?> until = Watch.Growth.afterIterations(2);
    BadRecordErrorHandler<PCollection<String>> handler =
        pipeline.registerBadRecordErrorHandler(new Reads.Collected());

    PCollection<Row> events =
        pipeline
            .apply(FileIO.match().filepattern(pattern).continuously(Duration.millis(500), until))
            .apply(FileIO.readMatches())
            .apply(
                FormatIO.readRows(Csv.format(), schema)
                    .withTimestampFn(
                        row -> row.getDateTime("at").toInstant(), Duration.standardDays(1))
                    .withErrorHandler(handler)
                    .forEachFile());

    PAssert.that(groupedIds(events)).containsInAnyOrder("recent");
    PAssert.that(rejectedIds(handler)).containsInAnyOrder("old");
    pipeline.run();
  }

  private PCollection<ReadableFile> arrivingAtNoon(String text) throws Exception {
    Instant noon = Instant.parse("2026-01-01T12:00:00Z");
    Metadata file = FileSystems.matchSingleFileSpec(files.write(text));
    return pipeline
        .apply(
            TestStream.create(MetadataCoder.of())
                .advanceWatermarkTo(noon)
                .addElements(TimestampedValue.of(file, noon))
                .advanceWatermarkToInfinity())
        .apply(FileIO.readMatches());
  }

  @Test
  public void aRecordBehindTheWatermarkButWithinTheSkewIsNotDroppedAsLate() throws Exception {
    BadRecordErrorHandler<PCollection<String>> handler =
        pipeline.registerBadRecordErrorHandler(new Reads.Collected());
    PCollection<Row> events =
        arrivingAtNoon(
                """
                id,at
                edge,2026-01-01T11:00:00Z
                old,2026-01-01T10:59:59.999Z
                early,2026-01-01T13:00:00Z
                """)
            .apply(
                FormatIO.readRows(Csv.format(), EVENTS)
                    .withTimestampFn(
                        row -> row.getDateTime("at").toInstant(), Duration.standardHours(1))
                    .withErrorHandler(handler)
                    .forEachFile());
    PAssert.that(groupedIds(events)).containsInAnyOrder("edge", "early");
    PAssert.that(rejectedIds(handler)).containsInAnyOrder("old");
    pipeline.run();
  }

  @Test
  public void endlessFilesNeedAnAllowedSkew() throws Exception {
    pipeline.enableAbandonedNodeEnforcement(false);
    PCollection<ReadableFile> endless = arrivingAtNoon("");
    assertThat(
        assertThrows(
                IllegalStateException.class,
                () -> endless.apply(LINES.withTimestampFn(Instant::parse).forEachFile()))
            .getMessage(),
        containsString("allowedSkew"));
  }

  @Test
  public void boundedFilesNeedNoSkew() throws Exception {
    files.write("a.csv", "id,at\nancient,1900-01-01T00:00:00Z\n");
    PAssert.that(
            groupedIds(
                match("*")
                    .apply(
                        FormatIO.readRows(Csv.format(), EVENTS)
                            .withTimestampFn(row -> row.getDateTime("at").toInstant())
                            .forEachFile())))
        .containsInAnyOrder("ancient");
    pipeline.run();
  }
}
