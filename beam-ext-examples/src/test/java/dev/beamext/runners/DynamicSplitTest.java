package dev.beamext.runners;

import static dev.beamext.runners.Notes.assertEachOnce;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotSame;
import static org.junit.Assert.assertTrue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.BoundedSource.BoundedReader;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.testing.SourceTestUtils;
import org.apache.beam.sdk.util.SerializableUtils;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Splits a bundle again and again from a second thread while it is read, as Dataflow does. */
public class DynamicSplitTest {
  private static final PipelineOptions OPTIONS = PipelineOptionsFactory.create();
  private static final int RECORDS = 100_000;
  private static final int SPLITS = 300;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Random random = new Random(1);

  @Test
  public void oneFileGivesEachRecordOnce() throws Exception {
    assertExactUnderSplits(Notes.write(folder, "one.csv", Notes.csv(RECORDS)));
  }

  @Test
  public void aBundleOfManyFilesGivesEachRecordOnce() throws Exception {
    int each = RECORDS / 50;
    for (int first = 0; first < RECORDS; first += each) {
      Notes.write(
          folder,
          first + ".csv",
          IntStream.range(first, first + each)
              .mapToObj(Notes::csvLine)
              .collect(Collectors.joining("", "id,note\n", "")));
    }
    assertExactUnderSplits(folder.getRoot().getPath());
  }

  private void assertExactUnderSplits(String pattern) throws Exception {
    Deque<BoundedSource<Row>> work =
        new ArrayDeque<>(Notes.CSV.from(pattern).toSource().split(Long.MAX_VALUE, OPTIONS));
    List<String> ids = new ArrayList<>();
    int splits = 0;
    while (!work.isEmpty()) {
      List<BoundedSource<Row>> residuals =
          read(SerializableUtils.clone(work.remove()), splits < SPLITS ? 4 : 0, ids);
      splits += residuals.size();
      work.addAll(residuals);
    }
    assertEachOnce(pattern, RECORDS, ids);
    assertThat(splits, greaterThan(3));
  }

  /** Reads a bundle into {@code ids}, and returns the parts that another thread took from it. */
  private List<BoundedSource<Row>> read(BoundedSource<Row> bundle, int most, List<String> ids)
      throws Exception {
    try (BoundedReader<Row> reader = bundle.createReader(OPTIONS)) {
      List<Row> rows = new ArrayList<>();
      AtomicBoolean done = new AtomicBoolean();
      CountDownLatch splitting = new CountDownLatch(1);
      FutureTask<List<BoundedSource<Row>>> splitter =
          new FutureTask<>(() -> split(reader, most, splitting, done)) {
            @Override
            protected void done() {
              splitting.countDown();
            }
          };
      boolean more = reader.start();
      new Thread(splitter).start();
      try {
        splitting.await();
        for (; more; more = reader.advance()) {
          rows.add(reader.getCurrent());
        }
      } finally {
        done.set(true);
      }
      List<BoundedSource<Row>> residuals = splitter.get();
      // If the work item fails later, Dataflow reads what is left of the bundle afresh.
      assertEquals(rows, SourceTestUtils.readFromSource(reader.getCurrentSource(), OPTIONS));
      rows.forEach(row -> ids.add(Notes.checked(row)));
      return residuals;
    }
  }

  private List<BoundedSource<Row>> split(
      BoundedReader<Row> reader, int most, CountDownLatch splitting, AtomicBoolean done) {
    List<BoundedSource<Row>> residuals = new ArrayList<>();
    for (long points = 0; residuals.size() < most && !done.get(); splitting.countDown()) {
      assertThat(reader.getSplitPointsConsumed(), greaterThanOrEqualTo(points));
      points = reader.getSplitPointsConsumed();
      double consumed = reader.getFractionConsumed();
      assertTrue("progress " + consumed, consumed >= 0 && consumed <= 1);
      BoundedSource<Row> before = reader.getCurrentSource();
      BoundedSource<Row> residual =
          reader.splitAtFraction(consumed + (1 - consumed) * Math.sqrt(random.nextDouble()));
      if (residual != null) {
        assertNotSame(before, residual);
        assertNotSame(before, reader.getCurrentSource());
        residuals.add(residual);
      }
    }
    return residuals;
  }
}
