package dev.beamext.transforms;

import static dev.beamext.transforms.Pipelines.at;
import static dev.beamext.transforms.Pipelines.displayData;
import static dev.beamext.transforms.Pipelines.second;
import static java.util.stream.Collectors.joining;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.hasItems;
import static org.hamcrest.Matchers.is;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.apache.beam.sdk.coders.AtomicCoder;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.InstantCoder;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.testing.TestStream;
import org.apache.beam.sdk.transforms.Count;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.DoFnTester;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.windowing.AfterPane;
import org.apache.beam.sdk.transforms.windowing.AfterWatermark;
import org.apache.beam.sdk.transforms.windowing.BoundedWindow;
import org.apache.beam.sdk.transforms.windowing.FixedWindows;
import org.apache.beam.sdk.transforms.windowing.GlobalWindow;
import org.apache.beam.sdk.transforms.windowing.PartitioningWindowFn;
import org.apache.beam.sdk.transforms.windowing.Sessions;
import org.apache.beam.sdk.transforms.windowing.SlidingWindows;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.transforms.windowing.WindowFn;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.TimestampedValue;
import org.apache.beam.sdk.values.TypeDescriptors;
import org.joda.time.DateTimeZone;
import org.joda.time.Duration;
import org.joda.time.Instant;
import org.junit.Rule;
import org.junit.Test;

public class AnalyzeElementTest {
  private static final Duration HALF_MINUTE = Duration.standardSeconds(30);

  @Rule public final TestPipeline p = TestPipeline.create();

  @Test
  public void documentedExampleGivesItsReport() {
    runDocumentedExample();
  }

  @Test
  public void reportIgnoresTheDefaultZoneAndLocale() {
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    DateTimeZone jodaZone = DateTimeZone.getDefault();
    try {
      // Thai digits and the Buddhist calendar, at UTC+05:45.
      Locale.setDefault(Locale.forLanguageTag("th-TH-u-ca-buddhist-nu-thai"));
      TimeZone.setDefault(TimeZone.getTimeZone("Asia/Kathmandu"));
      DateTimeZone.setDefault(DateTimeZone.forID("Asia/Kathmandu"));
      runDocumentedExample();
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
      DateTimeZone.setDefault(jodaZone);
    }
  }

  private void runDocumentedExample() {
    PCollection<String> reports =
        p.apply(Create.timestamped(at(1584675660, ":)")))
            .apply(Window.into(FixedWindows.of(HALF_MINUTE)))
            .apply(ParDo.of(new AnalyzeElement<>()));

    PAssert.that(reports)
        .containsInAnyOrder(
            """
            # timestamp
            type(timestamp) -> org.joda.time.Instant
            timestamp.micros -> 1584675660000000
            timestamp.to_rfc3339() -> 2020-03-20T03:41:00Z
            timestamp.to_utc_datetime() -> 2020-03-20 03:41:00

            # window
            type(window) -> org.apache.beam.sdk.transforms.windowing.IntervalWindow
            window.start -> 1584675660 (2020-03-20 03:41:00)
            window.end -> 1584675690 (2020-03-20 03:41:30)
            window.max_timestamp() -> 1584675689.999 (2020-03-20 03:41:29.999)\
            """);
    p.run();
  }

  @Test
  public void globalWindowRunsFromTheLeastTimestamp() {
    PAssert.that(analyze(p.apply(Create.of(1)), "window."))
        .containsInAnyOrder(
            "-9223372036854.775 (-290308-12-21 19:59:05.225)"
                + " | 9223371950454.776 (+294247-01-09 04:00:54.776)"
                + " | 9223371950454.775 (+294247-01-09 04:00:54.775)");
    p.run();
  }

  @Test
  public void extremeAndNegativeTimestampsAreExact() {
    PCollection<String> input =
        p.apply(
            Create.timestamped(
                TimestampedValue.of("least", BoundedWindow.TIMESTAMP_MIN_VALUE),
                TimestampedValue.of("before the epoch", Instant.ofEpochMilli(-1)),
                TimestampedValue.of("last in a window", GlobalWindow.INSTANCE.maxTimestamp())));

    PAssert.that(analyze(input, "timestamp."))
        .containsInAnyOrder(
            "-9223372036854775000 | -290308-12-21T19:59:05.225Z | -290308-12-21 19:59:05.225",
            "-1000 | 1969-12-31T23:59:59.999Z | 1969-12-31 23:59:59.999",
            "9223371950454775000 | +294247-01-09T04:00:54.775Z | +294247-01-09 04:00:54.775");
    p.run();
  }

  @Test
  @SuppressWarnings("deprecation") // The direct runner refuses an element at the end of time.
  public void greatestTimestampIsExact() throws Exception {
    try (DoFnTester<String, String> tester = DoFnTester.of(new AnalyzeElement<String>())) {
      tester.processTimestampedElement(TimestampedValue.of("a", BoundedWindow.TIMESTAMP_MAX_VALUE));

      assertThat(
          tester.takeOutputElements().get(0).lines().toList(),
          hasItems(
              "timestamp.micros -> 9223372036854775000",
              "timestamp.to_rfc3339() -> +294247-01-10T04:00:54.775Z"));
    }
  }

  @Test
  public void slidingWindowsGiveOneReportEach() {
    PCollection<String> input =
        p.apply(Create.timestamped(at(20, "a")))
            .apply(Window.into(SlidingWindows.of(HALF_MINUTE).every(Duration.standardSeconds(15))));

    PAssert.that(analyze(input, "window.start"))
        .containsInAnyOrder("0 (1970-01-01 00:00:00)", "15 (1970-01-01 00:00:15)");
    p.run();
  }

  @Test
  public void sessionsAreReportedAsMerged() {
    PCollection<?> counts =
        p.apply(Create.timestamped(at(10, "a"), at(35, "a")))
            .apply(Window.into(Sessions.withGapDuration(HALF_MINUTE)))
            .apply(Count.perElement());

    PAssert.that(analyze(counts, "window."))
        .containsInAnyOrder(
            "10 (1970-01-01 00:00:10) | 65 (1970-01-01 00:01:05)"
                + " | 64.999 (1970-01-01 00:01:04.999)");
    p.run();
  }

  @Test
  public void customWindowHasAnEndButNoStart() {
    PCollection<String> input =
        p.apply(Create.timestamped(at(7, "a"))).apply(Window.into(new Deadlines()));

    PAssert.that(analyze(input, "window"))
        .containsInAnyOrder(
            Deadline.class.getName()
                + " | unknown | 7.001 (1970-01-01 00:00:07.001) | 7 (1970-01-01 00:00:07)");
    p.run();
  }

  @Test
  public void earlyOnTimeAndLateFiringsEachHaveAPaneBlock() {
    TestStream<String> stream =
        TestStream.create(StringUtf8Coder.of())
            .addElements(at(1, "a"))
            .advanceWatermarkTo(second(30))
            .addElements(at(2, "a"))
            .advanceWatermarkTo(second(600))
            .addElements(at(3, "too late"))
            .advanceWatermarkToInfinity();
    PCollection<?> counts =
        p.apply(stream)
            .apply(
                Window.<String>into(FixedWindows.of(HALF_MINUTE))
                    .triggering(
                        AfterWatermark.pastEndOfWindow()
                            .withEarlyFirings(AfterPane.elementCountAtLeast(1))
                            .withLateFirings(AfterPane.elementCountAtLeast(1)))
                    .withAllowedLateness(HALF_MINUTE)
                    .accumulatingFiredPanes())
            .apply(Count.perElement());

    PCollection<String> lastBlocks =
        counts
            .apply(ParDo.of(new AnalyzeElement<Object>()))
            .apply(
                MapElements.into(TypeDescriptors.strings())
                    .via(report -> report.substring(report.lastIndexOf("\n\n") + 2)));

    String block =
        "# pane\npane.timing -> %s\npane.index -> %s\npane.is_first -> %s\npane.is_last -> false";
    PAssert.that(lastBlocks)
        .containsInAnyOrder(
            block.formatted("EARLY", 0, true),
            block.formatted("ON_TIME", 1, false),
            block.formatted("LATE", 2, false));
    p.run();
  }

  @Test
  public void displayDataNamesTheZone() {
    assertThat(displayData(new AnalyzeElement<>()), is(Map.of("timeZone", "UTC")));
  }

  /** Cuts each report down to the values whose labels contain {@code label}. */
  private static PCollection<String> analyze(PCollection<?> input, String label) {
    return input
        .apply(ParDo.of(new AnalyzeElement<Object>()))
        .apply(
            MapElements.into(TypeDescriptors.strings())
                .via(
                    report ->
                        report
                            .lines()
                            .map(line -> line.split(" -> ", -1))
                            .filter(parts -> parts.length == 2 && parts[0].contains(label))
                            .map(parts -> parts[1])
                            .collect(joining(" | "))));
  }

  private static final class Deadline extends BoundedWindow {
    private final Instant last;

    Deadline(Instant last) {
      this.last = last;
    }

    @Override
    public Instant maxTimestamp() {
      return last;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Deadline deadline && deadline.last.equals(last);
    }

    @Override
    public int hashCode() {
      return last.hashCode();
    }
  }

  private static final class DeadlineCoder extends AtomicCoder<Deadline> {
    @Override
    public void encode(Deadline window, OutputStream out) throws IOException {
      InstantCoder.of().encode(window.last, out);
    }

    @Override
    public Deadline decode(InputStream in) throws IOException {
      return new Deadline(InstantCoder.of().decode(in));
    }
  }

  private static final class Deadlines extends PartitioningWindowFn<Object, Deadline> {
    @Override
    public Deadline assignWindow(Instant timestamp) {
      return new Deadline(timestamp);
    }

    @Override
    @SuppressWarnings("deprecation") // Abstract in WindowFn.
    public boolean isCompatible(WindowFn<?, ?> other) {
      return other instanceof Deadlines;
    }

    @Override
    public Coder<Deadline> windowCoder() {
      return new DeadlineCoder();
    }
  }
}
