package dev.beamext.transforms;

import static dev.beamext.transforms.FakeService.upperCase;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.arrayContaining;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.junit.Assert.assertThrows;

import java.io.IOException;
import java.util.Collections;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.transforms.DoFnTester;
import org.junit.Rule;
import org.junit.Test;

/** Drives one instance as the direct runner never does: on after a failure, with no teardown. */
@SuppressWarnings("deprecation") // DoFnTester
public class BatchingFnTest {
  @Rule public final FakeService service = new FakeService();

  private BatchingFn<String, String> fn;

  private DoFnTester<String, String> drive(MapBatches<String, String> map) {
    fn = map.toDoFn(StringUtf8Coder.of());
    DoFnTester<String, String> tester = DoFnTester.of(fn);
    tester.setCloningBehavior(DoFnTester.CloningBehavior.DO_NOT_CLONE);
    return tester;
  }

  @Test
  public void bundleRetriedAfterAFailedCallEmitsNothingStale() throws Exception {
    DoFnTester<String, String> tester = drive(upperCase().withMaxBatchSize(2));
    service.failCalls(new IOException("reset"));
    tester.processElement("a");
    assertThrows(IOException.class, () -> tester.processElement("b"));

    fn.startBundle();
    tester.processElement("a");
    tester.processElement("b");
    tester.finishBundle();

    assertThat(tester.takeOutputElements(), contains("A", "B"));
    assertThat(service.histories(), contains("open call close", "open call"));
  }

  @Test
  public void abandonedBundleLeavesNoElementsOrWeightBehind() throws Exception {
    DoFnTester<String, String> tester = drive(upperCase().withMaxBatchWeight(2, word -> 1L));
    tester.processElement("stale");

    fn.startBundle();
    tester.processElement("a");
    tester.processElement("b");
    tester.finishBundle();

    assertThat(service.calls(), contains("a b"));
  }

  @Test
  public void resourceServesManyBundlesAndNoResultWaitsForTeardown() throws Exception {
    DoFnTester<String, String> tester = drive(upperCase());

    assertThat(tester.processBundle("a", "b"), contains("A", "B"));
    assertThat(tester.processBundle("c"), contains("C"));
    assertThat(service.histories(), contains("open call call"));
  }

  @Test
  public void teardownClosesAndSendsNothing() throws Exception {
    drive(upperCase()).processElement("abandoned");

    fn.teardown();

    assertThat(service.histories(), contains("open close"));
  }

  @Test
  public void failureToCloseDoesNotHideTheFailedCall() {
    IOException closeFailure = new IOException("already closed");
    service.failCalls(new IOException("reset"));
    service.failCloses(closeFailure);

    Exception e = assertThrows(IOException.class, () -> drive(upperCase()).processBundle("a"));

    assertThat(e.getMessage(), is("reset"));
    assertThat(e.getSuppressed(), arrayContaining(closeFailure));
  }

  @Test
  public void closeMayThrowTheCallsOwnFailureAgain() {
    IOException failure = new IOException("reset");
    service.failCalls(failure);
    service.failCloses(failure);

    assertThat(
        assertThrows(IOException.class, () -> drive(upperCase()).processBundle("a")), is(failure));
  }

  @Test
  public void functionCannotReorderItsBatch() {
    DoFnTester<String, String> tester =
        drive(
            FakeService.via(
                (client, batch) -> {
                  Collections.sort(batch);
                  return batch;
                }));

    assertThrows(UnsupportedOperationException.class, () -> tester.processBundle("b", "a"));
  }

  @Test
  public void nullInPlaceOfTheResultsIsAnError() {
    DoFnTester<String, String> tester = drive(FakeService.via((client, batch) -> null));

    Exception e = assertThrows(IllegalStateException.class, () -> tester.processBundle("a"));
    assertThat(e.getMessage(), containsString("returned null for a batch of 1"));
  }

  @Test
  public void negativeWeightIsAnError() {
    DoFnTester<String, String> tester = drive(upperCase().withMaxBatchWeight(5, word -> -1L));

    Exception e = assertThrows(IllegalArgumentException.class, () -> tester.processBundle("a"));
    assertThat(e.getMessage(), containsString("not -1"));
  }
}
