package dev.beamext.transforms;

import static dev.beamext.transforms.FakeService.upperCase;
import static dev.beamext.transforms.Pipelines.at;
import static dev.beamext.transforms.Pipelines.oneBundle;
import static dev.beamext.transforms.Pipelines.placed;
import static dev.beamext.transforms.Pipelines.regrouped;
import static dev.beamext.transforms.Pipelines.second;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;

import dev.beamext.transforms.FakeService.BadWordException;
import java.util.List;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.testing.TestStream;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.Reify;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.transforms.windowing.BoundedWindow;
import org.apache.beam.sdk.transforms.windowing.FixedWindows;
import org.apache.beam.sdk.transforms.windowing.GlobalWindow;
import org.apache.beam.sdk.transforms.windowing.IntervalWindow;
import org.apache.beam.sdk.transforms.windowing.SlidingWindows;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.TimestampedValue;
import org.apache.beam.sdk.values.TypeDescriptors;
import org.joda.time.Duration;
import org.joda.time.Instant;
import org.junit.Rule;
import org.junit.Test;

/** Where in time each result lands. */
public class MapBatchesWindowingTest {
  private static final Duration TEN_SECONDS = Duration.standardSeconds(10);

  @Rule public final TestPipeline p = TestPipeline.create();
  @Rule public final FakeService service = new FakeService();

  @Test
  public void eachResultHasItsOwnInputsWindowAndTimestamp() {
    // "c" fills a batch of older elements, which is what trips Beam's skew check.
    PCollection<String> results =
        oneBundle(p, List.of(at(1, "a"), at(15, "b"), at(99, "c"), at(42, "d"), at(3, "e")))
            .apply(Window.into(FixedWindows.of(TEN_SECONDS)))
            .apply(upperCase().withMaxBatchSize(3));

    PAssert.that(placed(results))
        .containsInAnyOrder(
            "A@1 in [0,10)",
            "B@15 in [10,20)",
            "C@99 in [90,100)",
            "D@42 in [40,50)",
            "E@3 in [0,10)");
    p.run();
    assertThat(service.calls(), contains("a b c", "d e"));
  }

  @Test
  public void batchMaySpanAllOfEventTime() {
    Instant least = BoundedWindow.TIMESTAMP_MIN_VALUE;
    Instant last = GlobalWindow.INSTANCE.maxTimestamp();
    List<TimestampedValue<String>> input =
        List.of(
            TimestampedValue.of("a", least),
            TimestampedValue.of("b", last),
            TimestampedValue.of("c", least),
            at(-1, "d"));

    PAssert.that(
            oneBundle(p, input).apply(upperCase().withMaxBatchSize(2)).apply(Reify.timestamps()))
        .containsInAnyOrder(
            List.of(
                TimestampedValue.of("A", least),
                TimestampedValue.of("B", last),
                TimestampedValue.of("C", least),
                at(-1, "D")));
    p.run();
  }

  @Test
  public void elementInSlidingWindowsHasOneResultInEach() {
    PCollection<String> results =
        oneBundle(p, List.of(at(12, "a"), at(31, "b")))
            .apply(Window.into(SlidingWindows.of(TEN_SECONDS).every(Duration.standardSeconds(5))))
            .apply(upperCase().withMaxBatchSize(3));

    PAssert.that(placed(results))
        .containsInAnyOrder(
            "A@12 in [5,15)", "A@12 in [10,20)", "B@31 in [25,35)", "B@31 in [30,40)");
    p.run();
  }

  @Test
  public void badRecordsHaveTheirOwnInputsWindowAndTimestamp() throws Exception {
    ErrorHandler<BadRecord, PCollection<String>> handler =
        p.registerBadRecordErrorHandler(new BadRecordTexts());
    PCollection<String> results =
        oneBundle(p, List.of(at(1, "bad1"), at(25, "a"), at(12, "bad2")))
            .apply(Window.into(FixedWindows.of(TEN_SECONDS)))
            .apply(
                upperCase().withMaxBatchSize(2).withErrorHandler(handler, BadWordException.class));
    handler.close();

    PAssert.that(results).containsInAnyOrder("A");
    PAssert.that(placed(handler.getOutput()))
        .containsInAnyOrder("\"bad1\"@1 in [0,10)", "\"bad2\"@12 in [10,20)");
    p.run();
  }

  @Test
  public void streamingMakesNoResultLateAndLeavesLateDataLate() {
    TestStream<String> stream =
        TestStream.create(StringUtf8Coder.of())
            .addElements(at(1, "a"), at(12, "b"), at(2, "c"))
            .advanceWatermarkTo(second(11))
            .addElements(at(3, "late"), at(13, "d"))
            .advanceWatermarkTo(second(500))
            .addElements(at(4, "expired"))
            .advanceWatermarkToInfinity();

    PCollection<String> results =
        regrouped(
            placed(
                p.apply(stream)
                    .apply(
                        Window.<String>into(FixedWindows.of(TEN_SECONDS))
                            .withAllowedLateness(Duration.standardMinutes(1))
                            .discardingFiredPanes())
                    .apply(upperCase().withMaxBatchSize(2))));

    IntervalWindow first = new IntervalWindow(second(0), TEN_SECONDS);
    PAssert.that(results).inOnTimePane(first).containsInAnyOrder("A@1 in [0,10)", "C@2 in [0,10)");
    PAssert.that(results).inLatePane(first).containsInAnyOrder("LATE@3 in [0,10)");
    PAssert.that(results)
        .inOnTimePane(new IntervalWindow(second(10), TEN_SECONDS))
        .containsInAnyOrder("B@12 in [10,20)", "D@13 in [10,20)");
    p.run();
  }

  @Test
  public void fullBatchKeepsItsPaneAndTheBundlesLastBatchLosesIt() {
    TestStream<String> stream =
        TestStream.create(StringUtf8Coder.of())
            .addElements(at(1, "a"), at(2, "a"), at(3, "a"))
            .advanceWatermarkTo(second(11))
            .addElements(at(4, "b"), at(5, "b"))
            .advanceWatermarkToInfinity();

    PCollection<String> timings =
        regrouped(
                p.apply(stream)
                    .apply(
                        Window.<String>into(FixedWindows.of(TEN_SECONDS))
                            .withAllowedLateness(Duration.standardMinutes(1))
                            .discardingFiredPanes()))
            .apply(upperCase().withMaxBatchSize(2))
            .apply(Reify.windows())
            .apply(
                MapElements.into(TypeDescriptors.strings())
                    .via(result -> result.getValue() + " " + result.getPaneInfo().getTiming()));

    PAssert.that(timings)
        .containsInAnyOrder("A ON_TIME", "A ON_TIME", "A UNKNOWN", "B LATE", "B LATE");
    p.run();
  }
}
