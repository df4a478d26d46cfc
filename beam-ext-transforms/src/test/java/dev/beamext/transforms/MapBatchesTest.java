package dev.beamext.transforms;

import static dev.beamext.transforms.FakeService.upperCase;
import static dev.beamext.transforms.Pipelines.displayData;
import static dev.beamext.transforms.Pipelines.oneBundle;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.everyItem;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.hasEntry;
import static org.hamcrest.Matchers.hasKey;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.matchesPattern;
import static org.hamcrest.Matchers.not;
import static org.junit.Assert.assertThrows;

import dev.beamext.transforms.FakeService.BadWordException;
import dev.beamext.transforms.FakeService.Client;
import java.io.IOException;
import java.io.Serializable;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.beam.sdk.coders.NullableCoder;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.metrics.DistributionResult;
import org.apache.beam.sdk.metrics.MetricNameFilter;
import org.apache.beam.sdk.metrics.MetricQueryResults;
import org.apache.beam.sdk.metrics.MetricsFilter;
import org.apache.beam.sdk.schemas.JavaFieldSchema;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.annotations.DefaultSchema;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.transforms.Count;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.TypeDescriptor;
import org.apache.beam.sdk.values.TypeDescriptors;
import org.joda.time.Duration;
import org.junit.Rule;
import org.junit.Test;

/** Batch bounds, coders, the resource's life cycle, metrics and arguments. */
public class MapBatchesTest {
  @Rule public final TestPipeline p = TestPipeline.create();
  @Rule public final FakeService service = new FakeService();

  @Test
  public void batchesAreFlushedWhenFullAndWhenTheBundleEnds() {
    PAssert.that(oneBundle(p, "a", "b", "c", "d", "e").apply(upperCase().withMaxBatchSize(2)))
        .containsInAnyOrder("A", "B", "C", "D", "E");
    p.run();

    assertThat(service.calls(), contains("a b", "c d", "e"));
    assertThat(service.histories(), contains("open call call call close"));
  }

  @Test
  public void noCallIsEmpty() {
    oneBundle(p, "a", "b").apply(upperCase().withMaxBatchSize(2));
    p.apply("Nothing", Create.empty(StringUtf8Coder.of())).apply("Idle", upperCase());
    p.run();

    assertThat(service.calls(), contains("a b"));
  }

  @Test
  public void weightAndCountBothBoundABatchAndAHeavyElementGoesAlone() {
    oneBundle(p, "heaviest", "aa", "bb", "cc", "ddd", "e", "f", "g", "h", "heavier", "i")
        .apply(upperCase().withMaxBatchSize(3).withMaxBatchWeight(5, word -> (long) word.length()));
    p.run();

    assertThat(
        service.calls(), contains("heaviest", "aa bb", "cc ddd", "e f g", "h", "heavier", "i"));
  }

  @Test
  public void hugeWeightsDoNotOverflow() {
    oneBundle(p, "a", "b")
        .apply(upperCase().withMaxBatchWeight(Long.MAX_VALUE, word -> Long.MAX_VALUE - 1));
    p.run();

    assertThat(service.calls(), contains("a", "b"));
  }

  @Test
  public void everyResourceIsOpenedUsedAndClosedInOrder() {
    List<String> words = IntStream.range(0, 500).mapToObj(i -> "w" + i).toList();
    PAssert.that(p.apply(Create.of(words)).apply(upperCase().withMaxBatchSize(7)))
        .containsInAnyOrder(words.stream().map(word -> word.replace('w', 'W')).toList());
    p.run();

    assertThat(service.histories(), is(not(empty())));
    assertThat(service.histories(), everyItem(matchesPattern("open( call)+ close")));
  }

  @Test
  public void coderIsInferredFromTheResultType() {
    PCollection<KV<String, Integer>> sizes =
        oneBundle(p, "a", "b")
            .apply(
                MapBatches.into(
                        TypeDescriptors.kvs(TypeDescriptors.strings(), TypeDescriptors.integers()))
                    .via(
                        Client::new,
                        (Client client, List<String> batch) ->
                            batch.stream().map(word -> KV.of(word, batch.size())).toList()));

    PAssert.that(sizes).containsInAnyOrder(List.of(KV.of("a", 2), KV.of("b", 2)));
    p.run();
  }

  /** Serializable too, so that Beam has a worse coder to fall back on. */
  @DefaultSchema(JavaFieldSchema.class)
  public static class Plant implements Serializable {
    public String name = "carrot";
  }

  @Test
  public void schemaIsInferredWithAndWithoutAnErrorHandler() throws Exception {
    MapBatches<String, Plant> plants =
        MapBatches.into(TypeDescriptor.of(Plant.class))
            .via(Client::new, (client, batch) -> batch.stream().map(w -> new Plant()).toList());
    PCollection<String> input = oneBundle(p, "a");
    Schema schema = Schema.builder().addStringField("name").build();

    try (ErrorHandler<BadRecord, ?> handler = p.registerBadRecordErrorHandler(Count.globally())) {
      PCollection<Plant> plain = input.apply("Plain", plants);
      PCollection<Plant> handled =
          input.apply("Handled", plants.withErrorHandler(handler, BadWordException.class));
      PAssert.that(handled.apply("Count", Count.globally())).containsInAnyOrder(1L);
      assertThat(plain.getSchema(), is(schema));
      assertThat(handled.getSchema(), is(schema));
    }
    p.run();
  }

  @Test
  public void resultsMayBeNullWhereTheCoderAllows() {
    PCollection<String> results =
        oneBundle(p, "a", "b", "c")
            .apply(
                FakeService.via((client, batch) -> batch.stream().map(w -> (String) null).toList())
                    .withMaxBatchSize(2))
            .setCoder(NullableCoder.of(StringUtf8Coder.of()));

    PAssert.that(results).containsInAnyOrder(Collections.nCopies(3, (String) null));
    p.run();
  }

  @Test
  public void metricsCoverEveryCall() throws Exception {
    service.failCalls(new IOException("blip"));
    try (ErrorHandler<BadRecord, ?> handler = p.registerBadRecordErrorHandler(Count.globally())) {
      oneBundle(p, "a", "bad", "c")
          .apply(
              FakeService.via(
                      (client, batch) -> {
                        Thread.sleep(2);
                        return client.upperCase(batch);
                      })
                  .withMaxBatchSize(2)
                  .withRetries(1, Duration.ZERO)
                  .withErrorHandler(handler, BadWordException.class));
    }
    MetricQueryResults metrics =
        p.run()
            .metrics()
            .queryMetrics(
                MetricsFilter.builder()
                    .addNameFilter(MetricNameFilter.inNamespace(MapBatches.class))
                    .build());

    Map<String, Long> counters = new HashMap<>();
    metrics.getCounters().forEach(m -> counters.put(m.getName().getName(), m.getCommitted()));
    Map<String, DistributionResult> spreads = new HashMap<>();
    metrics.getDistributions().forEach(m -> spreads.put(m.getName().getName(), m.getCommitted()));
    assertThat(service.calls(), contains("a bad", "a bad", "a", "bad", "c"));
    assertThat(counters, is(Map.of("retries", 1L, "badRecords", 1L)));
    assertThat(spreads.get("batchSize"), is(DistributionResult.create(7, 5, 1, 2)));
    assertThat(spreads.get("callMicros").getCount(), is(5L));
    assertThat(spreads.get("callMicros").getMin(), is(greaterThan(1000L)));
  }

  @Test
  public void optionsShowInDisplayDataAndLeaveTheOriginalAlone() {
    MapBatches<String, String> plain = upperCase();
    Map<String, String> tuned =
        displayData(
            plain
                .withMaxBatchSize(7)
                .withMaxBatchWeight(9, word -> 1L)
                .withRetries(3, Duration.millis(50)));

    assertThat(tuned, hasEntry("maxBatchSize", "7"));
    assertThat(tuned, hasEntry("maxBatchWeight", "9"));
    assertThat(tuned, hasEntry("maxRetries", "3"));
    assertThat(tuned, hasEntry("initialBackoff", "50"));
    assertThat(displayData(plain), hasEntry("maxBatchSize", "100"));
    assertThat(displayData(plain), not(hasKey("maxRetries")));
  }

  @Test
  public void badArgumentsAreRefusedAtTheCall() {
    MapBatches<String, String> map = upperCase();

    assertThrows(IllegalArgumentException.class, () -> map.withMaxBatchSize(0));
    assertThrows(IllegalArgumentException.class, () -> map.withMaxBatchWeight(0, word -> 1L));
    assertThrows(IllegalArgumentException.class, () -> map.withRetries(-1, Duration.ZERO));
    assertThrows(IllegalArgumentException.class, () -> map.withRetries(1, Duration.millis(-1)));
    assertThrows(NullPointerException.class, () -> map.withErrorHandler(null, IOException.class));
  }
}
