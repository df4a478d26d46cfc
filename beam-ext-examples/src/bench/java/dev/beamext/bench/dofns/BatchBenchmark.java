package dev.beamext.bench.dofns;

import dev.beamext.bench.runners.Job;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.LongStream;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.io.GenerateSequence;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.ParDo;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One operation is a whole pipeline, on Flink inside this JVM. The clock runs from the first
 * request to the last answer, which leaves out the runner's start and stop.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@Fork(3)
@Warmup(iterations = 1)
@Measurement(iterations = 1)
public class BatchBenchmark {
  private static final LongAccumulator FIRST = new LongAccumulator(Math::min, Long.MAX_VALUE);
  private static final LongAccumulator LAST = new LongAccumulator(Math::max, Long.MIN_VALUE);
  private static final LongAdder CHECKSUM = new LongAdder();

  @Param public Batcher batcher;

  /** Carries the result out of the fork. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Rate {
    public double elementsPerSecond;
  }

  @Benchmark
  public void pipeline(Rate rate) {
    int elements = batcher.elements;
    Pipeline p =
        Pipeline.create(
            PipelineOptionsFactory.fromArgs(Job.FLINK_FLAGS.toArray(String[]::new)).create());
    batcher
        .applyTo(p.apply(GenerateSequence.from(0).to(elements)).apply(ParDo.of(new Ask())))
        .apply(ParDo.of(new Tally()));
    p.run().waitUntilFinish();

    long expected =
        LongStream.range(0, elements).map(id -> Batcher.answer(request(id)).hashCode()).sum();
    if (CHECKSUM.sumThenReset() != expected) {
      throw new IllegalStateException(batcher + " disagrees with a sequential loop.");
    }
    rate.elementsPerSecond = elements * 1e9 / (double) (LAST.getThenReset() - FIRST.getThenReset());
  }

  private static String request(long id) {
    return "customers/" + id + "/orders?status=open";
  }

  private static final class Ask extends DoFn<Long, String> {
    private transient boolean started;

    @ProcessElement
    public void process(ProcessContext context) {
      if (!started) {
        started = true;
        FIRST.accumulate(System.nanoTime());
      }
      context.output(request(context.element()));
    }
  }

  private static final class Tally extends DoFn<String, Void> {
    @ProcessElement
    public void process(ProcessContext context) {
      CHECKSUM.add(context.element().hashCode());
      LAST.accumulate(System.nanoTime());
    }
  }
}
