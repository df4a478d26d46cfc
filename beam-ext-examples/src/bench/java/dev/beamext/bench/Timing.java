package dev.beamext.bench;

import java.util.Locale;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/** A contender's speed in MB/s: the median, least and greatest of its forks' medians. */
record Timing(
    String race,
    String contender,
    Contender.Role role,
    int jdk,
    double median,
    double min,
    double max,
    long checksum) {
  static Timing of(Race race, Contender contender, long checksum, ListStatistics speeds) {
    return new Timing(
        race.name(),
        contender.name(),
        contender.role(),
        Runtime.version().feature(),
        speeds.getPercentile(50),
        speeds.getMin(),
        speeds.getMax(),
        checksum);
  }

  /** The speed in one fork. */
  static double measure(Race race, Contender contender) throws Exception {
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(ReadBenchmark.class.getName())
                    .param("race", race.name())
                    .param("contender", contender.name())
                    // Two threads leave the JIT no core of its own.
                    .warmupIterations(race.name().startsWith("parallel/") ? 3 : 1)
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle();
    return result.getPrimaryResult().getScore()
        * race.bytes().applyAsLong(race.input().call())
        / 1e6;
  }

  String figure() {
    return String.format(
        Locale.ROOT, median < 10 ? "%.1f (%.1f–%.1f)" : "%,.0f (%,.0f–%,.0f)", median, min, max);
  }
}
