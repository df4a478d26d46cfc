package dev.beamext.bench;

import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.apache.beam.sdk.values.Row;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** One operation reads a race's whole input, from the page cache, and consumes every value. */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@Fork(
    value = 1,
    jvmArgsAppend = {
      "-Xms512m",
      "-Xmx512m",
      "-XX:+UseG1GC",
      "-XX:+AlwaysPreTouch",
      "-Dorg.slf4j.simpleLogger.defaultLogLevel=error"
    })
@Warmup(iterations = 1, time = 1500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 1, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class ReadBenchmark {
  @Param("csv/trips")
  public String race;

  @Param("beam-ext")
  public String contender;

  private Path file;
  private Contender.Reader reader;

  @Setup
  public void prepare() throws Exception {
    Race named = Races.named(race);
    file = named.input().call();
    reader = named.contender(contender).reader();
    // Beam's start-up takes a second or more, which would leave its users no time to warm up.
    if (named.contender(contender).role() != Contender.Role.TUNED) {
      Contender.Defaults.OPTIONS.getOptionsId();
    }
  }

  @Benchmark
  public void read(Blackhole blackhole) throws Exception {
    reader.read(
        file,
        element -> {
          blackhole.consume(element);
          if (element instanceof Row row) {
            for (int i = 0, count = row.getFieldCount(); i < count; i++) {
              blackhole.consume(row.<Object>getValue(i));
            }
          }
        });
  }
}
