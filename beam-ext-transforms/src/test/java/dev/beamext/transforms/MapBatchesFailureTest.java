package dev.beamext.transforms;

import static dev.beamext.transforms.FakeService.upperCase;
import static dev.beamext.transforms.Pipelines.oneBundle;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.instanceOf;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;
import static org.junit.Assert.assertThrows;

import dev.beamext.transforms.FakeService.BadWordException;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.beam.sdk.Pipeline.PipelineExecutionException;
import org.apache.beam.sdk.coders.NullableCoder;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.ProcessFunction;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.TypeDescriptors;
import org.joda.time.Duration;
import org.junit.Rule;
import org.junit.Test;

/** Failed calls, retries and the error handler. */
public class MapBatchesFailureTest {
  @Rule public final TestPipeline p = TestPipeline.create();
  @Rule public final FakeService service = new FakeService();

  private record Outputs(PCollection<String> results, PCollection<String> bad) {}

  private Outputs divert(
      PCollection<String> input, MapBatches<String, String> map, Class<? extends Exception> fault)
      throws Exception {
    ErrorHandler<BadRecord, PCollection<String>> handler =
        p.registerBadRecordErrorHandler(new BadRecordTexts());
    PCollection<String> results = input.apply(map.withErrorHandler(handler, fault));
    handler.close();
    return new Outputs(results, handler.getOutput());
  }

  private Throwable failure() {
    return assertThrows(PipelineExecutionException.class, p::run).getCause();
  }

  @Test
  public void failedCallFailsTheBundleWithNoRetryByDefault() {
    oneBundle(p, "a", "bad").apply(upperCase());

    assertThat(failure(), instanceOf(BadWordException.class));
    assertThat(service.histories(), contains("open call close"));
  }

  @Test
  public void eachRetryHasANewResource() {
    service.failCalls(new IOException("reset"), new IOException("reset"));

    PAssert.that(oneBundle(p, "a", "b").apply(upperCase().withRetries(2, Duration.millis(1))))
        .containsInAnyOrder("A", "B");
    p.run();

    assertThat(service.histories(), is(Collections.nCopies(3, "open call close")));
  }

  @Test
  public void lastFailureFailsTheBundleWhenRetriesRunOut() {
    service.failCalls(new IOException("first"), new IOException("second"));
    oneBundle(p, "a").apply(upperCase().withRetries(1, Duration.ZERO));

    assertThat(failure().getMessage(), is("second"));
  }

  @Test
  public void openingIsRetriedToo() {
    service.failOpens(new IOException("starting up"));

    PAssert.that(oneBundle(p, "a").apply(upperCase().withRetries(1, Duration.ZERO)))
        .containsInAnyOrder("A");
    p.run();
  }

  @Test
  public void wrongNumberOfResultsIsNeitherRetriedNorDiverted() throws Exception {
    MapBatches<String, String> dropsOne =
        FakeService.via((client, batch) -> client.upperCase(batch).subList(1, batch.size()));
    divert(oneBundle(p, "a", "b", "c"), dropsOne.withRetries(3, Duration.ZERO), Exception.class);

    assertThat(failure().getMessage(), containsString("a list of 2 for a batch of 3"));
    assertThat(service.calls(), hasSize(1));
  }

  @Test
  public void dataFaultIsNarrowedWithoutRetriesOrANewResource() throws Exception {
    Outputs out =
        divert(
            oneBundle(p, "a", "b", "bad", "d"),
            upperCase().withRetries(3, Duration.ZERO),
            BadWordException.class);

    PAssert.that(out.results()).containsInAnyOrder("A", "B", "D");
    PAssert.that(out.bad()).containsInAnyOrder("\"bad\"");
    p.run();
    assertThat(service.calls(), contains("a b bad d", "a b", "bad d", "bad", "d"));
    assertThat(service.histories(), hasSize(1));
  }

  @Test
  public void everyElementBecomesOneResultOrOneBadRecord() throws Exception {
    Random random = new Random(1);
    // Faults grow denser along the input, from none to nearly all.
    List<String> words =
        IntStream.range(0, 300).mapToObj(i -> (random.nextInt(300) < i ? "bad" : "w") + i).toList();

    Outputs out =
        divert(
            oneBundle(p, words.toArray(String[]::new)),
            upperCase().withMaxBatchSize(13),
            BadWordException.class);

    PAssert.that(out.results())
        .containsInAnyOrder(
            words.stream().filter(w -> w.startsWith("w")).map(w -> w.replace('w', 'W')).toList());
    PAssert.that(out.bad())
        .containsInAnyOrder(
            words.stream().filter(w -> w.startsWith("bad")).map(w -> '"' + w + '"').toList());
    p.run();
    assertThat(service.calls().size(), lessThanOrEqualTo(2 * words.size()));
  }

  @Test
  public void badRecordHoldsTheEncodedElementAndItsException() throws Exception {
    ErrorHandler<BadRecord, PCollection<String>> handler =
        p.registerBadRecordErrorHandler(new Decode());
    oneBundle(p, "a", "bad1", "bad2")
        .apply(upperCase().withErrorHandler(handler, e -> e.getMessage().startsWith("refused")));
    handler.close();

    String exception = BadWordException.class.getName();
    PAssert.that(handler.getOutput())
        .containsInAnyOrder(
            "bad1 " + exception + ": refused bad1", "bad2 " + exception + ": refused bad2");
    p.run();
  }

  private static final class Decode
      extends PTransform<PCollection<BadRecord>, PCollection<String>> {
    @Override
    public PCollection<String> expand(PCollection<BadRecord> input) {
      ProcessFunction<BadRecord, String> decode =
          bad ->
              new String(bad.getRecord().getEncodedRecord(), UTF_8)
                  + " "
                  + bad.getFailure().getException();
      return input.apply(MapElements.into(TypeDescriptors.strings()).via(decode));
    }
  }

  @Test
  public void nullElementCanBeABadRecord() throws Exception {
    PCollection<String> input =
        p.apply(Create.of("a", (String) null).withCoder(NullableCoder.of(StringUtf8Coder.of())));

    PAssert.that(divert(input, upperCase(), BadWordException.class).bad())
        .containsInAnyOrder("null");
    p.run();
  }

  @Test
  public void outageDuringNarrowingFailsTheBundle() throws Exception {
    divert(oneBundle(p, "bad", "outage"), upperCase(), BadWordException.class);

    assertThat(failure().getMessage(), is("service down"));
    assertThat(service.calls(), contains("bad outage", "bad", "outage"));
  }

  @Test
  public void failureToReopenIsNeverADataFault() throws Exception {
    MapBatches<String, String> map =
        FakeService.via(
            (client, batch) -> {
              new FakeService().failOpens(new BadWordException("password"));
              throw new IOException("reset");
            });
    divert(oneBundle(p, "a"), map.withRetries(1, Duration.ZERO), BadWordException.class);

    assertThat(failure().getMessage(), is("refused password"));
  }

  @Test
  public void interruptionIsNeitherRetriedNorDiverted() throws Exception {
    service.failCalls(new InterruptedException("cancelled"));
    divert(oneBundle(p, "a", "b"), upperCase().withRetries(3, Duration.ZERO), Exception.class);

    assertThat(failure().getMessage(), is("cancelled"));
    assertThat(service.calls(), hasSize(1));
  }
}
