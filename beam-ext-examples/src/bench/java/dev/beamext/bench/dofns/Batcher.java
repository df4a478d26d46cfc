package dev.beamext.bench.dofns;

import dev.beamext.transforms.MapBatches;
import java.util.ArrayList;
import java.util.List;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.GroupIntoBatches;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.WithKeys;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.TypeDescriptors;

/** The contenders at sending every element to a service whose calls take a millisecond. */
public enum Batcher {
  MAP_BATCHES("`MapBatches`", 200_000),
  GROUP_INTO_BATCHES("Beam's `GroupIntoBatches`", 200_000),
  CALL_PER_ELEMENT("a call for each element", 2_000);

  private static final int BATCH_SIZE = 100;

  /** Enough to load the tasks evenly, and so few that nearly every batch is full. */
  private static final int KEYS = 64;

  final String label;

  /** As many as make 2,000 calls. */
  final int elements;

  Batcher(String label, int elements) {
    this.label = label;
    this.elements = elements;
  }

  static String answer(String request) {
    return "answer to " + request;
  }

  PCollection<String> applyTo(PCollection<String> requests) {
    return switch (this) {
      case MAP_BATCHES ->
          requests.apply(
              MapBatches.into(TypeDescriptors.strings()).via(Service::new, Service::call));
      case GROUP_INTO_BATCHES ->
          requests
              .apply(
                  WithKeys.of((String request) -> Math.floorMod(request.hashCode(), KEYS))
                      .withKeyType(TypeDescriptors.integers()))
              .apply(GroupIntoBatches.ofSize(BATCH_SIZE))
              .apply(ParDo.of(new CallPerGroup()));
      case CALL_PER_ELEMENT -> requests.apply(ParDo.of(new CallPerElement()));
    };
  }

  private static final class Service implements AutoCloseable {
    List<String> call(Iterable<String> requests) throws InterruptedException {
      Thread.sleep(1);
      List<String> answers = new ArrayList<>();
      requests.forEach(request -> answers.add(answer(request)));
      return answers;
    }

    @Override
    public void close() {}
  }

  private static final class CallPerGroup extends DoFn<KV<Integer, Iterable<String>>, String> {
    @ProcessElement
    public void process(ProcessContext context) throws InterruptedException {
      new Service().call(context.element().getValue()).forEach(context::output);
    }
  }

  private static final class CallPerElement extends DoFn<String, String> {
    @ProcessElement
    public void process(ProcessContext context) throws InterruptedException {
      context.output(new Service().call(List.of(context.element())).get(0));
    }
  }
}
