package dev.beamext.bench.dofns;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.FormatMethod;
import dev.beamext.bench.Page;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/**
 * Runs the DoFn benchmarks, and rewrites the docs' tables. Its arguments select among {@code
 * split}, {@code batches}, which needs Flink, and {@code bundles}.
 */
public final class DoFnReport {
  private final StringBuilder text = new StringBuilder();

  private DoFnReport() {}

  public static void main(String[] args) throws Exception {
    for (String part : args.length == 0 ? List.of("split", "batches", "bundles") : List.of(args)) {
      switch (part) {
        case "split" -> Page.publish(part, new DoFnReport().split());
        case "batches" -> Page.publish(part, new DoFnReport().batches());
        case "bundles" -> Page.publishForThisJdk(part, Bundles.table());
        default -> throw new IllegalArgumentException("Use split, batches or bundles, not " + part);
      }
    }
  }

  private String split() throws RunnerException {
    add("| text | contender | MB/s, median | range | `SplitWords` is | checksum |");
    add("|---|---|--:|--:|--:|---|");
    for (TextShape shape : TextShape.values()) {
      long checksum = SplitBenchmark.checksum(shape, Splitter.SPLIT_WORDS);
      for (Splitter splitter : Splitter.values()) {
        if (SplitBenchmark.checksum(shape, splitter) != checksum) {
          throw new IllegalStateException(splitter + " disagrees with SplitWords on " + shape);
        }
      }
      double megabytes = String.join("", shape.lines()).getBytes(UTF_8).length / 1e6;
      ToDoubleFunction<BenchmarkResult> speed =
          fork -> fork.getPrimaryResult().getStatistics().getPercentile(50) * megabytes;
      Collection<RunResult> results = run(jmh(SplitBenchmark.class).param("shape", shape.name()));
      ListStatistics ours = forks(results, "splitter", Splitter.SPLIT_WORDS, speed);
      for (Splitter splitter : Splitter.values()) {
        add(
            "| %s | %s | %s | %08x |",
            shape.name().toLowerCase(Locale.ROOT),
            splitter.label,
            cells(forks(results, "splitter", splitter, speed), ours),
            checksum);
      }
    }
    return text.toString();
  }

  private String batches() throws RunnerException {
    Collection<RunResult> results = run(jmh(BatchBenchmark.class));
    ToDoubleFunction<BenchmarkResult> speed =
        fork -> fork.getSecondaryResults().get("elementsPerSecond").getScore();
    ListStatistics ours = forks(results, "batcher", Batcher.MAP_BATCHES, speed);
    add("| 1 ms calls, batches of 100, on Flink | elements/s, median | range | `MapBatches` is |");
    add("|---|--:|--:|--:|");
    for (Batcher batcher : Batcher.values()) {
      add("| %s | %s |", batcher.label, cells(forks(results, "batcher", batcher, speed), ours));
    }
    return text.toString();
  }

  private static ChainedOptionsBuilder jmh(Class<?> benchmark) {
    return new OptionsBuilder()
        .include(benchmark.getName())
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT)
        .jvmArgsPrepend("-Dorg.slf4j.simpleLogger.defaultLogLevel=error");
  }

  private static Collection<RunResult> run(ChainedOptionsBuilder options) throws RunnerException {
    return new Runner(options.build()).run();
  }

  /** One figure for each fork of a contender. */
  private static ListStatistics forks(
      Collection<RunResult> results,
      String param,
      Enum<?> contender,
      ToDoubleFunction<BenchmarkResult> figure) {
    return new ListStatistics(
        results.stream()
            .filter(result -> result.getParams().getParam(param).equals(contender.name()))
            .flatMap(result -> result.getBenchmarkResults().stream())
            .mapToDouble(figure)
            .toArray());
  }

  private static String cells(ListStatistics theirs, ListStatistics ours) {
    double median = theirs.getPercentile(50);
    return String.format(
        Locale.ROOT,
        "%,.0f | %,.0f to %,.0f | %.2f×",
        median,
        theirs.getMin(),
        theirs.getMax(),
        ours.getPercentile(50) / median);
  }

  @FormatMethod
  private void add(String format, Object... args) {
    text.append(String.format(Locale.ROOT, format, args)).append('\n');
  }
}
