package dev.beamext.transforms;

import static dev.beamext.transforms.Pipelines.at;
import static dev.beamext.transforms.Pipelines.displayData;
import static dev.beamext.transforms.Pipelines.oneBundle;
import static dev.beamext.transforms.Pipelines.placed;
import static dev.beamext.transforms.Pipelines.regrouped;
import static dev.beamext.transforms.Pipelines.second;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.everyItem;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.matchesPattern;
import static org.hamcrest.Matchers.not;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.GenerateSequence;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.testing.TestStream;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.DoFnTester;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.WithTimestamps;
import org.apache.beam.sdk.transforms.windowing.FixedWindows;
import org.apache.beam.sdk.transforms.windowing.IntervalWindow;
import org.apache.beam.sdk.transforms.windowing.SlidingWindows;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.joda.time.Duration;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

public class DoFnMethodsTest {
  private static final String FINISH = "* finish_bundle: 🌱🌳🌍";
  private static final Duration TEN_SECONDS = Duration.standardSeconds(10);
  private static final Map<Recorder, String> EVENTS = new ConcurrentHashMap<>();

  @Rule public final TestPipeline p = TestPipeline.create();

  /** Each deserialized copy is a key of its own. */
  private static final class Recorder implements DoFnMethods.Listener {
    @Override
    public void onEvent(String event) {
      EVENTS.merge(this, event, (before, next) -> before + " " + next);
    }
  }

  @Before
  public void forgetEvents() {
    EVENTS.clear();
  }

  private static PCollection<String> steps(PCollection<?> input) {
    return input.apply(ParDo.of(new DoFnMethods(new Recorder())));
  }

  @Test
  public void documentedExampleEmitsEachPlantAndOneFinish() {
    PAssert.that(steps(oneBundle(p, "🍓", "🥕", "🍆", "🍅", "🥔")))
        .containsInAnyOrder(
            "* process: 🍓",
            "* process: 🥕",
            "* process: 🍆",
            "* process: 🍅",
            "* process: 🥔",
            FINISH);
    p.run();
  }

  @Test
  public void elementsMayHaveAnyType() {
    PAssert.that(steps(p.apply(Create.of(KV.of("a", 1)))))
        .containsInAnyOrder("* process: KV{a, 1}", FINISH);
    p.run();
  }

  @Test
  public void everyCopyGoesThroughTheLifeCycleInOrder() {
    Recorder original = new Recorder();
    p.apply(GenerateSequence.from(0).to(200)).apply(ParDo.of(new DoFnMethods(original)));
    p.run().waitUntilFinish();

    assertThat(EVENTS.remove(original), is("__init__"));
    assertThat(EVENTS.values(), is(not(empty())));
    assertThat(EVENTS.values(), everyItem(matchesPattern("setup( start_bundle)+ teardown")));
  }

  @Test
  public void eventsGoToStandardOutputByDefault() {
    PrintStream stdout = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      oneBundle(p, "🍓").apply(ParDo.of(new DoFnMethods()));
      p.run().waitUntilFinish();
    } finally {
      System.setOut(stdout);
    }

    assertThat(
        printed.toString(UTF_8).lines().toList(),
        contains("__init__", "setup", "start_bundle", "teardown"));
  }

  @Test
  public void finishIsEmittedOnceInEachWindowAtItsLatestTimestamp() {
    PCollection<String> input =
        oneBundle(p, List.of(at(17, "a"), at(12, "b")))
            .apply(Window.into(SlidingWindows.of(TEN_SECONDS).every(Duration.standardSeconds(5))));

    PAssert.that(placed(steps(input)))
        .containsInAnyOrder(
            "* process: a@17 in [10,20)",
            "* process: a@17 in [15,25)",
            "* process: b@12 in [5,15)",
            "* process: b@12 in [10,20)",
            FINISH + "@12 in [5,15)",
            FINISH + "@17 in [10,20)",
            FINISH + "@17 in [15,25)");
    p.run();
  }

  @Test
  public void finishStaysInsideAWindowThatItsElementHasLeft() {
    PCollection<String> input =
        oneBundle(p, "a")
            .apply(Window.into(FixedWindows.of(TEN_SECONDS)))
            .apply(WithTimestamps.of(element -> second(50)));

    PAssert.that(placed(steps(input)))
        .containsInAnyOrder("* process: a@50 in [0,10)", FINISH + "@9 in [0,10)");
    p.run();
  }

  @Test
  public void finishIsOnTimeForTimelyDataAndLateForLateData() {
    TestStream<String> stream =
        TestStream.create(StringUtf8Coder.of())
            .advanceWatermarkTo(second(100))
            .addElements(at(101, "timely"))
            .advanceWatermarkTo(second(115))
            .addElements(at(102, "late"))
            .advanceWatermarkToInfinity();
    PCollection<String> input =
        p.apply(stream)
            .apply(
                Window.<String>into(FixedWindows.of(TEN_SECONDS))
                    .withAllowedLateness(Duration.standardMinutes(1))
                    .discardingFiredPanes());

    PCollection<String> steps = regrouped(steps(input));

    IntervalWindow window = new IntervalWindow(second(100), TEN_SECONDS);
    PAssert.that(steps).inOnTimePane(window).containsInAnyOrder("* process: timely", FINISH);
    PAssert.that(steps).inLatePane(window).containsInAnyOrder("* process: late", FINISH);
    p.run();
  }

  @Test
  @SuppressWarnings("deprecation") // No runner can be told to abandon a bundle.
  public void abandonedBundleLeavesNoWindowBehind() throws Exception {
    DoFnMethods fn = new DoFnMethods(new Recorder());
    try (DoFnTester<Object, String> tester = DoFnTester.of(fn)) {
      tester.setCloningBehavior(DoFnTester.CloningBehavior.DO_NOT_CLONE);
      tester.processWindowedElement("a", second(1), new IntervalWindow(second(0), TEN_SECONDS));
      assertThat(tester.takeOutputElements(), contains("* process: a"));

      fn.startBundle();
      tester.finishBundle();

      assertThat(
          tester.peekOutputElementsInWindow(new IntervalWindow(second(0), TEN_SECONDS)),
          is(empty()));
    }
  }

  @Test
  public void displayDataNamesTheListener() {
    assertThat(
        displayData(new DoFnMethods(new Recorder())),
        is(Map.of("listener", Recorder.class.getName())));
  }
}
