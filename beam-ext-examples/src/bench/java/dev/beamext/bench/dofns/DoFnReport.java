package dev.beamext.bench.dofns;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.FormatMethod;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/**
 * Runs the DoFn benchmarks and prints Markdown tables. JMH's progress goes to standard error.
 *
 * <pre>
 * mvn -q -Pbench,flink-runner test-compile exec:exec -Dexec.executable=java \
 *     -Dbench.main=dev.beamext.bench.dofns.DoFnReport
 * </pre>
 *
 * <p>{@code -Dbench.args} takes {@code split} or {@code batches} to run one part, {@code
 * --runner=DirectRunner} to do without Flink, and {@code --smoke} to check only that it all runs.
 */
public final class DoFnReport {
  private static final String USAGE =
      "Arguments: [split] [batches] [--runner=FlinkRunner|DirectRunner] [--smoke]";

  private final boolean smoke;
  private final List<String> lines = new ArrayList<>();

  private DoFnReport(boolean smoke) {
    this.smoke = smoke;
  }

  public static void main(String[] args) throws RunnerException {
    String runner = "FlinkRunner";
    boolean smoke = false;
    List<String> parts = new ArrayList<>();
    for (String arg : args) {
      switch (arg) {
        case "split", "batches" -> parts.add(arg);
        case "--smoke" -> smoke = true;
        case "--runner=FlinkRunner", "--runner=DirectRunner" ->
            runner = arg.substring("--runner=".length());
        default -> throw new IllegalArgumentException("Unknown argument " + arg + ". " + USAGE);
      }
    }
    boolean batches = parts.isEmpty() || parts.contains("batches");
    if (batches) {
      requireRunner(runner);
    }

    DoFnReport report = new DoFnReport(smoke);
    if (smoke) {
      report.add("Smoke run: these figures mean nothing.%n");
    }
    if (parts.isEmpty() || parts.contains("split")) {
      report.split();
    }
    if (batches) {
      report.batches(runner);
    }
    report.lines.forEach(System.out::println);
  }

  private static void requireRunner(String runner) {
    try {
      BatchBenchmark.options(runner);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          runner + " is not on the class path. Add -Pflink-runner, or use --runner=DirectRunner.",
          e);
    }
  }

  private void split() throws RunnerException {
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
    add("");
  }

  private void batches(String runner) throws RunnerException {
    Collection<RunResult> results =
        run(jmh(BatchBenchmark.class).param("runner", runner).param("shrink", smoke ? "20" : "1"));
    ToDoubleFunction<BenchmarkResult> speed =
        fork -> fork.getSecondaryResults().get("elementsPerSecond").getScore();
    ListStatistics ours = forks(results, "batcher", Batcher.MAP_BATCHES, speed);
    add(
        "| 1 ms calls, batches of 100, %s | elements/s, median | range | `MapBatches` is |",
        runner);
    add("|---|--:|--:|--:|");
    for (Batcher batcher : Batcher.values()) {
      add("| %s | %s |", batcher.label, cells(forks(results, "batcher", batcher, speed), ours));
    }
  }

  private ChainedOptionsBuilder jmh(Class<?> benchmark) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(benchmark.getName())
            .shouldFailOnError(true)
            .jvmArgsPrepend("-Dorg.slf4j.simpleLogger.defaultLogLevel=error");
    return smoke
        ? options
            .forks(1)
            .warmupIterations(0)
            .measurementIterations(1)
            .measurementTime(TimeValue.milliseconds(50))
        : options;
  }

  private static Collection<RunResult> run(ChainedOptionsBuilder options) throws RunnerException {
    return new Runner(
            options.build(),
            OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL))
        .run();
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
        "%,.0f | %,.0f to %,.0f | %.2fx",
        median,
        theirs.getMin(),
        theirs.getMax(),
        ours.getPercentile(50) / median);
  }

  @FormatMethod
  private void add(String format, Object... args) {
    lines.add(String.format(Locale.ROOT, format, args));
  }
}
