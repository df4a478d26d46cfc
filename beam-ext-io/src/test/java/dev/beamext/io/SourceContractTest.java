package dev.beamext.io;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.startsWith;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import dev.beamext.io.formats.Csv;
import dev.beamext.io.formats.Lines;
import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.BoundedSource.BoundedReader;
import org.apache.beam.sdk.io.fs.EmptyMatchTreatment;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.SourceTestUtils;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.Reify;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.apache.beam.sdk.values.TypeDescriptors;
import org.joda.time.Instant;
import org.junit.Rule;
import org.junit.Test;

/** What Beam asks of a {@code BoundedSource}, and the options of Python's FileBasedSource. */
public class SourceContractTest {
  private static final PipelineOptions OPTIONS = Reads.OPTIONS;
  private static final FormatIO.Read<String> LINES =
      FormatIO.read(Lines.format(), StringUtf8Coder.of());

  @Rule public final TestFiles files = new TestFiles();
  @Rule public final TestPipeline pipeline = TestPipeline.create();

  private static String numbers(int count) {
    return IntStream.range(0, count).mapToObj(i -> i + "\n").collect(Collectors.joining());
  }

  private static BoundedSource<?> oneBundle(FormatIO.Read<?> read) throws Exception {
    return read.toSource().split(Long.MAX_VALUE, OPTIONS).get(0);
  }

  @Test
  public void initialSplitsEqualTheWholeSource() throws Exception {
    files.write("a.csv", "id,note\n1,\"x\ny\"\n2,\n");
    files.write("b.csv", "note,id\n\"p,\"\"q\",3");
    BoundedSource<Row> source =
        FormatIO.readRows(Csv.format()).from(files.path("*.csv")).toSource();
    for (int size = 1; size < 50; size++) {
      SourceTestUtils.assertSourcesEqualReferenceSource(
          source, source.split(size, OPTIONS), OPTIONS);
    }
    assertThat(Reads.all(source), hasSize(3));
  }

  @Test
  public void quotedCsvSplitsAtEveryFraction() throws Exception {
    String file = files.write("a,b\n1,\"x\ny\"\n2,z\r\n3,\"\n\"\n");
    SourceTestUtils.assertSplitAtFractionExhaustive(
        oneBundle(FormatIO.readRows(Csv.format()).from(file)), OPTIONS);
  }

  @Test
  public void aBundleOfSeveralFilesSplitsAtEveryFraction() throws Exception {
    files.write("a", "1\n2\n");
    files.write("b", "");
    files.write("c", "3\r\n4");
    SourceTestUtils.assertSplitAtFractionExhaustive(
        oneBundle(LINES.from(files.path("*"))), OPTIONS);
  }

  @Test
  public void aLongRangeSplitsConsistentlyWhileItIsRead() throws Exception {
    BoundedSource<?> bundle = oneBundle(LINES.from(files.write(numbers(100_000))));
    SourceTestUtils.assertSplitAtFractionSucceedsAndConsistent(bundle, 10, 0.001, OPTIONS);
    SourceTestUtils.assertSplitAtFractionSucceedsAndConsistent(bundle, 20_000, 0.5, OPTIONS);
    SourceTestUtils.assertSplitAtFractionFails(bundle, 60_000, 0.5, OPTIONS);
  }

  @Test
  public void progressAndSplitPointsFollowTheRecords() throws Exception {
    try (BoundedReader<String> reader =
        LINES.from(files.write("a\nb\nc\nd\n")).toSource().createReader(OPTIONS)) {
      List<String> steps = new ArrayList<>();
      for (boolean more = reader.start(); more; more = reader.advance()) {
        steps.add(reader.getFractionConsumed() + "/" + reader.getSplitPointsConsumed());
      }
      assertThat(steps, contains("0.0/0", "0.25/1", "0.5/2", "0.75/3"));
      assertThat(reader.getFractionConsumed(), is(1.0));
      assertThat(reader.getSplitPointsConsumed(), is(4L));
      assertThat(reader.getSplitPointsRemaining(), is(0L));
    }
  }

  @Test
  public void emptyFilesBeforeTheFirstRecordAreNoSplitPoints() throws Exception {
    files.write("a", "");
    try (BoundedReader<String> reader =
        LINES.from(files.path("*")).toSource().createReader(OPTIONS)) {
      assertFalse(reader.start());
      assertThat(reader.getSplitPointsConsumed(), is(0L));
    }
    files.write("b", "1\n");
    try (BoundedReader<String> reader =
        LINES.from(files.path("*")).toSource().createReader(OPTIONS)) {
      assertTrue(reader.start());
      assertThat(reader.getSplitPointsConsumed(), is(0L));
      assertFalse(reader.advance());
      assertThat(reader.getSplitPointsConsumed(), is(1L));
    }
  }

  @Test
  public void sizeIsTheSumOfTheFiles() throws Exception {
    files.write("a", "12345");
    files.write("b", "123");
    assertThat(LINES.from(files.path("*")).toSource().getEstimatedSizeBytes(OPTIONS), is(8L));
  }

  @Test
  public void noBundleIsUnderTheLeastSize() throws Exception {
    List<? extends BoundedSource<String>> bundles =
        LINES.from(files.write(numbers(300))).withMinBundleSize(300).toSource().split(1, OPTIONS);
    assertThat(bundles, hasSize(3));
    for (BoundedSource<String> bundle : bundles) {
      assertThat(bundle.getEstimatedSizeBytes(OPTIONS), greaterThanOrEqualTo(300L));
    }
  }

  @Test
  public void withoutSplittingCutsOnlyBetweenFiles() throws Exception {
    files.write("a", numbers(50));
    files.write("b", numbers(50));
    List<? extends BoundedSource<String>> bundles =
        LINES.from(files.path("*")).withoutSplitting().toSource().split(1, OPTIONS);
    assertThat(bundles, hasSize(2));
    SourceTestUtils.assertSplitAtFractionFails(bundles.get(0), 1, 0.5, OPTIONS);
  }

  @Test
  public void anEmptyMatchFailsWhenThePipelineIsBuiltUnlessItIsAllowed() throws Exception {
    FormatIO.Read<String> nothing = LINES.from(files.path("*.none"));
    assertThat(
        assertThrows(IllegalArgumentException.class, nothing::toSource).getMessage(),
        containsString("No files match"));
    BoundedSource<String> unchecked = nothing.withoutValidation().toSource();
    assertThrows(FileNotFoundException.class, () -> unchecked.split(1, OPTIONS));
    assertThat(
        Reads.records(nothing.withEmptyMatchTreatment(EmptyMatchTreatment.ALLOW)), is(empty()));
  }

  @Test
  public void badArgumentsAreRefusedAtTheCall() {
    assertThrows(IllegalArgumentException.class, () -> LINES.withMinBundleSize(-1));
    assertThrows(IllegalArgumentException.class, () -> LINES.withMaxRecordBytes(0));
    assertThrows(IllegalArgumentException.class, () -> LINES.from(""));
    assertThrows(IllegalArgumentException.class, LINES::withDecimalComma);
    assertThrows(IllegalArgumentException.class, () -> Csv.format().withDelimiter('"'));
    assertThrows(
        IllegalArgumentException.class,
        () -> FormatIO.readRows(Csv.format()).withDateFormat("dd/mm/yyyy"));
  }

  @Test
  public void aPatternMayArriveAtRunTime() throws Exception {
    PAssert.that(pipeline.apply(LINES.from(pipeline.newProvider(files.write("a\nb")))))
        .containsInAnyOrder("a", "b");
    pipeline.run();
  }

  @Test
  public void theFileFilterLeavesFilesOut() throws Exception {
    files.write("a", "short");
    files.write("b", "much longer");
    assertThat(
        Reads.records(LINES.from(files.path("*")).withFileFilter(file -> file.sizeBytes() < 8)),
        contains("short"));
  }

  @Test
  public void recordsGetTheirEventTimes() throws Exception {
    PCollection<Long> times =
        pipeline
            .apply(
                LINES
                    .from(files.write("5\n7"))
                    .withTimestampFn(line -> Instant.ofEpochMilli(Long.parseLong(line))))
            .apply(Reify.timestamps())
            .apply(
                MapElements.into(TypeDescriptors.longs())
                    .via(value -> value.getTimestamp().getMillis()));
    PAssert.that(times).containsInAnyOrder(5L, 7L);
    pipeline.run();
  }

  @Test
  public void countersAddUpToTheInputHoweverItIsSplit() throws Exception {
    String text = numbers(5000);
    files.write("in/a", text);
    files.write("in/b", text);
    files.write("in/_temporary/c", text);
    pipeline.apply(LINES.from(files.path("in")));
    Map<String, Long> counters = new HashMap<>();
    pipeline
        .run()
        .metrics()
        .allMetrics()
        .getCounters()
        .forEach(c -> counters.merge(c.getName().getName(), c.getAttempted(), Long::sum));
    assertEquals(
        Map.of("files", 2L, "records", 10_000L, "bytes", 2L * text.length(), "hiddenFiles", 1L),
        counters);
  }

  @Test
  public void displayDataHasThePatternAndTheFormatsOptions() {
    Map<String, Object> items = new HashMap<>();
    DisplayData.from(FormatIO.readRows(Csv.format().withDelimiter(';')).from("x/*.csv"))
        .items()
        .forEach(item -> items.put(item.getKey(), item.getValue()));
    assertThat(items.get("filePattern"), is("x/*.csv"));
    assertThat(items.get("delimiter"), is(";"));
  }

  @Test
  public void aWrongBoundaryFailsTheJobByTheSeamCheck() throws Exception {
    RecordFormat<String> pairs =
        in -> {
          in.seekRange(Boundary.afterLineBreak());
          return () -> in.tryClaim() ? in.readLine() + (in.atEnd() ? "" : in.readLine()) : null;
        };
    String file = files.write(numbers(10));
    BoundedSource<String> source = FormatIO.read(pairs, StringUtf8Coder.of()).from(file).toSource();
    assertThat(Reads.all(source), hasSize(5));
    assertThat(
        assertThrows(UnreadableFileException.class, () -> Reads.cut(source, 6)).getMessage(),
        allOf(startsWith(file + ", byte 8"), containsString("seam check")));
  }

  @Test
  public void recordsThatStartAtAMatchingLineAreReadOnceAtEveryCut() throws Exception {
    RecordFormat<String> pairs =
        in -> {
          in.seekRange(Boundary.atLine(line -> line.startsWith(">")));
          return () -> in.tryClaim() ? in.readLine() + in.readLine() : null;
        };
    BoundedSource<String> source =
        FormatIO.read(pairs, StringUtf8Coder.of())
            .from(files.write(">a\r\n1>\r\n>é\n2\n>c\r3"))
            .toSource();
    for (int size = 1; size < 20; size++) {
      assertThat(Reads.cut(source, size), contains(">a1>", ">é2", ">c3"));
    }
  }

  @Test
  public void aFormatThatNeverSeeksIsReadOnce() throws Exception {
    RecordFormat<String> whole = in -> () -> in.atEnd() ? null : in.readLine();
    assertThat(
        Reads.cut(
            FormatIO.read(whole, StringUtf8Coder.of()).from(files.write("a\nb\nc")).toSource(), 1),
        contains("a", "b", "c"));
  }

  @Test
  public void aFormatThatStopsEarlyFailsTheJob() throws Exception {
    RecordFormat<String> lazy =
        in -> {
          in.seekRange(Boundary.afterLineBreak());
          return () -> in.position() == 0 && in.tryClaim() ? in.readLine() : null;
        };
    assertThat(
        Reads.failure(FormatIO.read(lazy, StringUtf8Coder.of()).from(files.write("a\nb"))),
        containsString("byte 2: the format stopped"));
  }

  @Test
  public void aRecordOverTheLimitIsFatalEvenWithAHandler() throws Exception {
    String file = files.write("ok\n" + "x".repeat(100) + "\nok\n");
    assertThat(
        assertThrows(
                UnreadableFileException.class,
                () -> Reads.all(LINES.from(file).withMaxRecordBytes(100)))
            .getMessage(),
        allOf(startsWith(file + ", byte 3"), containsString("withMaxRecordBytes")));
    assertThat(Reads.records(LINES.from(file).withMaxRecordBytes(101)), hasSize(3));
  }
}
