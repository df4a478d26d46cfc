package dev.beamext.runners;

import static dev.beamext.runners.Notes.assertEachOnce;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.hasSize;

import dev.beamext.io.FormatIO;
import java.io.File;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.Read;
import org.apache.beam.sdk.runners.TransformHierarchy;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.Row;
import org.joda.time.Instant;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** One file is read by several tasks: no reader may pass its first record until two have one. */
public class ParallelReadTest {
  private static final int RECORDS = 20_000;

  private static volatile CountDownLatch readers;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void twoTasksReadOneFileAtOnce() throws Exception {
    Pipeline pipeline = pipeline();
    Seen.collect("parallel", pipeline.apply(meetingRead(Notes.csv(RECORDS))), Notes::checked);
    Runner.run(pipeline);
    assertEachOnce("rows", RECORDS, Seen.sorted("parallel"));
  }

  @Test
  public void twoTasksReadOneFileAtOnceWithAnErrorHandler() throws Exception {
    Pipeline pipeline = pipeline();
    FormatIO.Read<Row> read = meetingRead(Notes.csv(RECORDS) + "seven,x\n");
    try (ErrorHandler<BadRecord, ?> errors =
        Seen.handler(pipeline, "parallel rejects", BadRecord::toString)) {
      Seen.collect("handled", pipeline.apply(read.withErrorHandler(errors)), Notes::checked);
    }
    Runner.run(pipeline);
    assertEachOnce("rows", RECORDS, Seen.sorted("handled"));
    assertThat(Seen.sorted("parallel rejects"), hasSize(1));
  }

  @Test
  public void flinkGetsSeveralBundlesForEachTaskOfALargeFile() throws Exception {
    Runner.assume("flink");
    File sparse = folder.newFile("large.csv");
    try (RandomAccessFile file = new RandomAccessFile(sparse, "rw")) {
      file.setLength(1 << 30);
    }
    Pipeline pipeline = Runner.pipeline();
    pipeline.apply(Notes.CSV.from(sparse.getPath()));
    List<BoundedSource<?>> sources = new ArrayList<>();
    pipeline.traverseTopologically(
        new Pipeline.PipelineVisitor.Defaults() {
          @Override
          public CompositeBehavior enterCompositeTransform(TransformHierarchy.Node node) {
            if (node.getTransform() instanceof Read.Bounded<?> read) {
              sources.add(read.getSource());
            }
            return CompositeBehavior.ENTER_TRANSFORM;
          }
        });
    assertThat(sources.get(0).split(512 << 20, pipeline.getOptions()), hasSize(8));
    assertThat(sources.get(0).split(32 << 20, pipeline.getOptions()), hasSize(32));
  }

  /** By default Flink 2.0 gives bundles to whichever task asks first, which may take them all. */
  private static Pipeline pipeline() {
    return Runner.is("flink-2.0")
        ? Runner.pipeline("--sourceStaticSplitThresholdMb=-1")
        : Runner.pipeline();
  }

  private FormatIO.Read<Row> meetingRead(String text) throws Exception {
    readers = new CountDownLatch(2);
    // The timestamp function runs inside the reader, before the runner can move the record.
    return Notes.CSV.from(Notes.write(folder, "one.csv", text)).withTimestampFn(row -> meet());
  }

  private static Instant meet() {
    readers.countDown();
    try {
      if (!readers.await(1, MINUTES)) {
        throw new IllegalStateException("No second task read the file");
      }
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
    return Instant.EPOCH;
  }
}
