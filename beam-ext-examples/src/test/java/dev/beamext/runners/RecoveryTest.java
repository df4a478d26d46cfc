package dev.beamext.runners;

import static dev.beamext.runners.Notes.assertEachOnce;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.lessThan;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.io.TextIO;
import org.apache.beam.sdk.options.StreamingOptions;
import org.apache.beam.sdk.transforms.Count;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.apache.beam.sdk.values.TypeDescriptors;
import org.joda.time.Duration;
import org.joda.time.Instant;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** A task fails in mid-read, the runner recovers, and the output holds each record once. */
public class RecoveryTest {
  private static final int RECORDS = 50_000;

  /** The names of the reads that have had their one failure. */
  private static final Set<String> FAILED = ConcurrentHashMap.newKeySet();

  /** The names of the reads that have records in a complete checkpoint. */
  private static final Set<String> CHECKPOINTED = ConcurrentHashMap.newKeySet();

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private String file;

  @Before
  public void writeTheFile() throws IOException {
    Runner.assume("flink", "spark");
    file = Notes.write(folder, "notes.csv", Notes.csv(RECORDS));
  }

  @Test
  public void aRetriedTaskWritesEachRecordOnce() throws Exception {
    Pipeline pipeline = Runner.retryingPipeline(folder.newFolder().toPath());
    write("source", pipeline.apply(Notes.CSV.from(file).withTimestampFn(r -> fail("source", r))));
    write(
        "each",
        Notes.forEachFile(pipeline, "each", file, Notes.CSV.withTimestampFn(r -> fail("each", r))));
    Runner.run(pipeline);

    for (String name : List.of("source", "each")) {
      assertThat(FAILED, hasItem(name));
      assertEachOnce(name, RECORDS, written(name));
    }
  }

  /** Fails once, from inside the reader. */
  private static Instant fail(String name, Row row) {
    if (row.getInt32("id") == RECORDS * 3 / 4 && FAILED.add(name)) {
      throw new IllegalStateException("A failure that the test wants");
    }
    return Instant.EPOCH;
  }

  private void write(String name, PCollection<Row> rows) {
    rows.apply("Check " + name, MapElements.into(TypeDescriptors.strings()).via(Notes::checked))
        .apply("Write " + name, TextIO.write().to(folder.getRoot() + "/" + name));
  }

  private List<String> written(String name) throws IOException {
    List<String> lines = new ArrayList<>();
    for (File shard : folder.getRoot().listFiles((unused, shard) -> shard.startsWith(name))) {
      lines.addAll(Files.readAllLines(shard.toPath()));
    }
    return lines;
  }

  @Test
  public void theSourceResumesFromACheckpoint() throws IOException {
    Pipeline pipeline = checkpointing();
    PCollection<Row> rows = pipeline.apply(Notes.CSV.from(file));
    // As the runner does when it finds an unbounded step, which is after the read is built.
    pipeline.getOptions().as(StreamingOptions.class).setStreaming(true);
    assertResumes("streamed source", rows);
  }

  @Test
  public void forEachFileResumesFromACheckpoint() throws IOException {
    Pipeline pipeline = checkpointing();
    pipeline.getOptions().as(StreamingOptions.class).setStreaming(true);
    assertResumes("streamed each", Notes.forEachFile(pipeline, "each", file, Notes.CSV));
  }

  private Pipeline checkpointing() throws IOException {
    Runner.assume("flink");
    return Runner.retryingPipeline(
        folder.newFolder().toPath(),
        "--checkpointingInterval=200",
        "--minPauseBetweenCheckpoints=500",
        // An aligned barrier may wait until the read is over, and the test needs one in mid-read.
        "--unalignedCheckpointEnabled",
        "--shutdownSourcesAfterIdleMs=1000");
  }

  private static void assertResumes(String name, PCollection<Row> rows) {
    // The counts are state, which a recovery rolls back. They come out when the input ends.
    Seen.collect(
        name,
        rows.apply(ParDo.of(new FailAfterCheckpoint(name))).apply(Count.perElement()),
        count -> count.getValue() == 1 ? count.getKey() : count.toString());
    Runner.run(rows.getPipeline());

    assertEachOnce(name, RECORDS, Seen.sorted(name));
    int before = Seen.sorted(name + " before").size();
    int after = Seen.sorted(name + " after").size();
    assertThat("records before the failure", before, allOf(greaterThan(0), lessThan(RECORDS)));
    assertThat("records after the failure", after, allOf(greaterThan(0), lessThan(RECORDS)));
  }

  /** Holds the read back until some records are in a complete checkpoint, then fails once. */
  private static final class FailAfterCheckpoint extends DoFn<Row, String> {
    private final String name;

    FailAfterCheckpoint(String name) {
      this.name = name;
    }

    @ProcessElement
    public void process(@Element Row row, BundleFinalizer finalizer, OutputReceiver<String> out)
        throws InterruptedException {
      if (CHECKPOINTED.contains(name) && FAILED.add(name)) {
        throw new IllegalStateException("A failure that the test wants");
      }
      boolean failed = FAILED.contains(name);
      if (!failed && row.getInt32("id") % 100 == 0) {
        finalizer.afterBundleCommit(
            Instant.now().plus(Duration.standardHours(1)), () -> CHECKPOINTED.add(name));
        Thread.sleep(20);
      }
      Seen.add(name + (failed ? " after" : " before"), "");
      out.output(Notes.checked(row));
    }
  }
}
