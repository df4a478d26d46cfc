package dev.beamext.runners;

import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.SerializableFunction;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.PDone;

/**
 * What the branches of a pipeline in this JVM gave, by name. Unlike {@code PAssert} it adds no
 * shuffle, and lets many tests look at one run.
 */
final class Seen {
  private static final Map<String, Queue<String>> TEXTS = new ConcurrentHashMap<>();

  private Seen() {}

  static <T> void collect(String name, PCollection<T> values, SerializableFunction<T, String> as) {
    values.apply("Collect " + name, ParDo.of(new Collect<>(name, as)));
  }

  /** An error handler that collects its bad records under this name. */
  static ErrorHandler<BadRecord, ?> handler(
      Pipeline pipeline, String name, SerializableFunction<BadRecord, String> as) {
    return pipeline.registerBadRecordErrorHandler(
        new PTransform<PCollection<BadRecord>, PDone>(name) {
          @Override
          public PDone expand(PCollection<BadRecord> bad) {
            collect(name, bad, as);
            return PDone.in(bad.getPipeline());
          }
        });
  }

  static void add(String name, String text) {
    TEXTS.computeIfAbsent(name, unused -> new ConcurrentLinkedQueue<>()).add(text);
  }

  static List<String> sorted(String name) {
    return TEXTS.getOrDefault(name, new ConcurrentLinkedQueue<>()).stream().sorted().toList();
  }

  private static final class Collect<T> extends DoFn<T, Void> {
    private final String name;
    private final SerializableFunction<T, String> as;

    Collect(String name, SerializableFunction<T, String> as) {
      this.name = name;
      this.as = as;
    }

    @ProcessElement
    public void process(ProcessContext context) {
      add(name, as.apply(context.element()));
    }
  }
}
