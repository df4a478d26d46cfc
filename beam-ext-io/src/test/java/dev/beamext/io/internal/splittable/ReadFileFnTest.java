package dev.beamext.io.internal.splittable;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.nullValue;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.Reads;
import dev.beamext.io.Reject;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import dev.beamext.io.files.Packing;
import dev.beamext.io.files.Samples;
import dev.beamext.io.formats.Csv;
import dev.beamext.io.formats.Lines;
import dev.beamext.io.internal.columns.ColumnOptions;
import dev.beamext.io.internal.columns.RowsFormat;
import dev.beamext.io.internal.files.FileSelection;
import dev.beamext.io.internal.ranges.Fault;
import dev.beamext.io.internal.ranges.ReadLimits;
import dev.beamext.io.internal.ranges.ReadPlan;
import dev.beamext.io.spi.RecordFormat;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.apache.beam.sdk.io.Compression;
import org.apache.beam.sdk.io.FileIO.ReadableFile;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.ReadableFileCoder;
import org.apache.beam.sdk.io.fs.MetadataCoder;
import org.apache.beam.sdk.transforms.DoFn.OutputReceiver;
import org.apache.beam.sdk.transforms.splittabledofn.SplitResult;
import org.apache.beam.sdk.util.CoderUtils;
import org.joda.time.Duration;
import org.joda.time.Instant;
import org.junit.Rule;
import org.junit.Test;

/** Drives the splittable DoFn as a runner does, with splits and checkpoints at any moment. */
public class ReadFileFnTest {
  private static final RecordFormat<?> NOTES =
      new RowsFormat(
          Csv.format(),
          SchemaText.parse("id:INT64,note:STRING,_offset:INT64"),
          ColumnOptions.defaults(),
          null);

  @Rule public final TestFiles files = new TestFiles();
  private final Random random = new Random(11);
  private int splits;

  private static ReadFileFn<Object> fn(RecordFormat<?> format) {
    return new ReadFileFn<>(
        FileSelection.defaults(),
        ReadPlan.of(format, ReadLimits.defaults(), true, null),
        16 << 20,
        Duration.ZERO);
  }

  /** Beam makes these only in a pipeline, or from bytes. */
  @SuppressWarnings("EnumOrdinal") // It is what Beam's coder reads.
  private static ReadableFile readable(String file) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    MetadataCoder.of().encode(FileSystems.matchSingleFileSpec(file), bytes);
    bytes.write(Compression.detect(file).ordinal());
    return CoderUtils.decodeFromByteArray(ReadableFileCoder.of(), bytes.toByteArray());
  }

  /** The interface's abstract methods differ between Beam's versions. */
  @SuppressWarnings("unchecked")
  private static <T> OutputReceiver<T> receiver(Consumer<T> each) {
    return (OutputReceiver<T>)
        Proxy.newProxyInstance(
            OutputReceiver.class.getClassLoader(),
            new Class<?>[] {OutputReceiver.class},
            (proxy, method, arguments) -> {
              each.accept((T) arguments[0]);
              return null;
            });
  }

  /** Reads a file in order, trying a split or checkpoint after about one element in {@code gap}. */
  private List<Object> readWithSplits(RecordFormat<?> format, String name, int gap)
      throws Exception {
    ReadFileFn<Object> fn = fn(format);
    ReadableFile file = readable(name);
    List<Object> elements = new ArrayList<>();
    Deque<Span> spans = new ArrayDeque<>(List.of(fn.initialSpan(file)));
    while (!spans.isEmpty()) {
      SpanTracker tracker = fn.newTracker(spans.pop());
      Runnable split =
          () -> {
            SplitResult<Span> result =
                tracker.trySplit(random.nextBoolean() ? 0 : random.nextDouble());
            if (result != null) {
              spans.push(result.getResidual());
              splits++;
            }
          };
      if (random.nextInt(4) == 0) {
        split.run();
      }
      fn.process(
          file,
          Instant.EPOCH,
          tracker,
          receiver(
              element -> {
                elements.add(element);
                if (random.nextInt(gap) == 0) {
                  split.run();
                }
              }));
      tracker.checkDone();
    }
    return elements;
  }

  @Test
  public void eachPlantedBadRecordIsFoundOnceAtItsOffset() throws Exception {
    for (int trial = 0; trial < 30; trial++) {
      StringBuilder text = new StringBuilder("id,note\n");
      List<String> planted = new ArrayList<>();
      for (int i = 0; i < 100; i++) {
        String note = "\"é\n" + "1,x\n".repeat(random.nextInt(3)) + "\"";
        String row =
            switch (random.nextInt(15)) {
              case 0 -> "x," + note;
              case 1 -> i + "," + note + ",surplus";
              case 2 -> String.valueOf(i);
              default -> null;
            };
        if (row != null && i > 20) {
          planted.add(text.toString().getBytes(UTF_8).length + ":" + row);
        } else {
          row = i + "," + note;
        }
        text.append(row).append(random.nextBoolean() ? "\n" : "\r\n");
      }
      List<Object> elements = readWithSplits(NOTES, files.write(text.toString()), 1 + trial);
      List<String> found = new ArrayList<>();
      for (Object element : elements) {
        if (element instanceof Fault fault) {
          found.add(fault.offset + ":" + new String(fault.raw, UTF_8));
        }
      }
      assertEquals(planted, found);
      assertEquals(100, elements.size());
    }
    assertThat(splits, greaterThan(200));
  }

  @Test
  public void compressedFilesAndZipsGiveWhatTheSourceDoes() throws Exception {
    List<String> names = new ArrayList<>();
    for (Packing packing : List.of(Packing.BGZF, Packing.BZIP2, Packing.ZSTD)) {
      names.add(
          files.write(
              packing + packing.extension,
              packing.pack(Samples.notes(random, 300), () -> random.nextInt(700))));
    }
    names.add(
        files.write(
            "a.zip",
            Packing.zip(
                "a", Samples.notes(random, 30),
                "_b", "x",
                "c", Samples.notes(random, 30),
                "d", Samples.notes(random, 30))));
    for (String name : names) {
      List<String> expected = texts(Reads.all(Samples.NOTES.from(name)));
      splits = 0;
      for (int gap : new int[] {1, 10, 50}) {
        assertEquals(name, expected, texts(readWithSplits(NOTES, name, gap)));
      }
      assertThat(name, splits, greaterThan(3));
    }
  }

  /** A {@link Reject} and its fault read the same. */
  private static List<String> texts(List<Object> elements) {
    return elements.stream().map(Object::toString).toList();
  }

  @Test
  public void filesThatAreReadWholeAreReadOnceWhereverTheyAreSplit() throws Exception {
    String text = Samples.numbers(50);
    for (String name :
        List.of(
            files.write("a.gz", Packing.GZIP.pack(text)),
            files.write("a.xz", Packing.XZ.pack(text)),
            files.write("a.tar", Packing.tar("a", text)))) {
      for (int trial = 0; trial < 12; trial++) {
        assertEquals(text.lines().toList(), readWithSplits(Lines.format(), name, 3));
      }
    }
  }

  @Test
  public void progressFollowsTheRecordsAndACheckpointIsGrantedAtEachOfThem() throws Exception {
    ReadFileFn<Object> fn = fn(Lines.format());
    ReadableFile file = readable(files.write("a\nb\nc\nd\n"));
    SpanTracker tracker = fn.newTracker(fn.initialSpan(file));
    List<Double> done = new ArrayList<>();
    fn.process(
        file,
        Instant.EPOCH,
        tracker,
        receiver(line -> done.add(tracker.getProgress().getWorkCompleted())));
    assertThat(done, contains(0.0, 2.0, 4.0, 6.0));
    assertThat(tracker.getProgress().getWorkRemaining(), is(0.0));
    assertThat(tracker.trySplit(0), is(nullValue()));

    List<Span> rests = new ArrayList<>(List.of(fn.initialSpan(file)));
    for (int i = 0; i < 4; i++) {
      SpanTracker one = fn.newTracker(rests.get(i));
      fn.process(
          file, Instant.EPOCH, one, receiver(line -> rests.add(one.trySplit(0).getResidual())));
    }
    assertThat(rests.stream().map(Span::anchor).toList(), contains(-1L, 0L, 2L, 4L, 6L));
  }

  @Test
  public void aLargeFileStartsAsSeveralSpans() throws Exception {
    ReadFileFn<Object> fn = fn(Lines.format());
    String line = "x".repeat(999_999) + "\n";
    ReadableFile file = readable(files.write(line.repeat(22)));
    List<Span> spans = new ArrayList<>();
    fn.split(file, fn.initialSpan(file), receiver(spans::add));
    List<Integer> counts = new ArrayList<>();
    for (Span span : spans) {
      List<Object> lines = new ArrayList<>();
      fn.process(file, Instant.EPOCH, fn.newTracker(span), receiver(lines::add));
      counts.add(lines.size());
    }
    assertThat(counts, contains(17, 5));
  }
}
