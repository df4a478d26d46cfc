package dev.beamext.bench.dofns;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32;
import org.apache.beam.runners.core.DoFnRunner;
import org.apache.beam.sdk.values.WindowedValue;
import org.apache.beam.sdk.values.WindowedValues;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** One operation splits all the lines of a shape. */
@State(Scope.Thread)
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 1, time = 1000, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 150, timeUnit = TimeUnit.MILLISECONDS)
public class SplitBenchmark {
  @Param public TextShape shape;
  @Param public Splitter splitter;

  private List<WindowedValue<String>> lines;
  private DoFnRunner<String, String> runner;

  @Setup
  public void start(Blackhole blackhole) {
    lines = elements(shape);
    runner = splitter.start(shape.delimiter, blackhole::consume);
  }

  @Benchmark
  public void split() {
    for (WindowedValue<String> line : lines) {
      runner.processElement(line);
    }
  }

  /** Covers every piece and their order. */
  static long checksum(TextShape shape, Splitter splitter) {
    CRC32 crc = new CRC32();
    DoFnRunner<String, String> runner =
        splitter.start(shape.delimiter, piece -> crc.update((piece + "\n").getBytes(UTF_8)));
    elements(shape).forEach(runner::processElement);
    return crc.getValue();
  }

  static List<WindowedValue<String>> elements(TextShape shape) {
    return shape.lines().stream().map(WindowedValues::valueInGlobalWindow).toList();
  }
}
