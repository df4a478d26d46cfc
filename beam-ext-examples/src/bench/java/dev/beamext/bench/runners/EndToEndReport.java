package dev.beamext.bench.runners;

import dev.beamext.bench.Page;
import dev.beamext.bench.data.Inputs;
import dev.beamext.bench.data.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Times whole JVMs on the runner of the active profile, at parallelism 2, and rewrites the docs'
 * tables.
 *
 * <p>Its arguments are {@code --repeats=3}, {@code --stockRepeats=1}, {@code --megabytes=200} and
 * {@code --files=10000}. No megabytes or no files leaves that table out, and prints the other;
 * Spark has only the first.
 */
public final class EndToEndReport {
  private static final int LINES_IN_SMALL_FILE = 20;

  private final boolean flink = Job.hasRunner("Flink");
  private final StringBuilder text = new StringBuilder();
  private final int repeats;
  private final int stockRepeats;

  private EndToEndReport(int repeats, int stockRepeats) {
    if (flink == Job.hasRunner("Spark")) {
      throw new IllegalArgumentException("Use either -Pbench,flink-runner or -Pbench,spark-runner");
    }
    if (stockRepeats < 1 || stockRepeats > repeats) {
      throw new IllegalArgumentException("--stockRepeats must be from 1 to --repeats");
    }
    this.repeats = repeats;
    this.stockRepeats = stockRepeats;
  }

  public static void main(String[] args) throws Exception {
    EndToEndReport report =
        new EndToEndReport(option(args, "--repeats=", 3), option(args, "--stockRepeats=", 1));
    int megabytes = option(args, "--megabytes=", 200);
    if (megabytes > 0) {
      report.oneFile(megabytes);
    }
    int files = option(args, "--files=", 10_000);
    if (files > 0 && report.flink) {
      report.smallFiles(files);
    }
    if (megabytes > 0 && files > 0) {
      Page.publish(report.flink ? "flink" : "spark", report.text.toString());
    } else {
      System.out.print(report.text);
    }
  }

  private static int option(String[] args, String prefix, int otherwise) {
    return Stream.of(args)
        .filter(arg -> arg.startsWith(prefix))
        .mapToInt(arg -> Integer.parseInt(arg.substring(prefix.length())))
        .findFirst()
        .orElse(otherwise);
  }

  private void oneFile(int megabytes) throws Exception {
    Path file = Inputs.csv(Shape.TRIPS, megabytes * 1_000_000L);
    long records = Job.countLines(file) - 1;
    Map<Job, List<Double>> times =
        measure(EnumSet.range(Job.EMPTY, Job.CONVERT), file.toString(), records);
    print("%n%s, %d MB, %,d records%n%n", flink ? "Flink" : "Spark", megabytes, records);
    print("| job | runs | median s | range | speed over stock Beam | time over the floor |%n");
    print("|---|---|---|---|---|---|%n");
    times.forEach(
        (job, seconds) ->
            print(
                "%s %.1f× | %.2f× |%n",
                cells(job, seconds),
                median(times.get(Job.STOCK)) / median(seconds),
                median(seconds) / median(times.get(Job.FLOOR))));
  }

  private void smallFiles(int count) throws Exception {
    Path folder = Inputs.cached(count + "-small-trips", path -> writeSmallFiles(path, count));
    Map<Job, List<Double>> times =
        measure(
            EnumSet.of(Job.EMPTY, Job.TEXT_IO, Job.LINES),
            folder + "/*",
            (long) count * LINES_IN_SMALL_FILE);
    print("%nFlink, %,d files of %d lines%n%n", count, LINES_IN_SMALL_FILE);
    print("| job | runs | median s | range | speed over `TextIO` |%n|---|---|---|---|---|%n");
    times.forEach(
        (job, seconds) ->
            print(
                "%s %.1f× |%n",
                cells(job, seconds), median(times.get(Job.TEXT_IO)) / median(seconds)));
  }

  private static void writeSmallFiles(Path folder, int count) throws IOException {
    Files.createDirectory(folder);
    Supplier<String[]> trips = Shape.TRIPS.records();
    for (int i = 0; i < count; i++) {
      Stream<String> lines = Stream.generate(() -> Inputs.csvLine(trips.get(), false));
      Files.write(folder.resolve(i + ".csv"), lines.limit(LINES_IN_SMALL_FILE).toList());
    }
  }

  /** Each job's sorted times. The jobs take turns, so that a slow spell falls on all of them. */
  private Map<Job, List<Double>> measure(Set<Job> jobs, String input, long records)
      throws Exception {
    Map<Job, List<Double>> times = new EnumMap<>(Job.class);
    for (int round = 0; round < repeats; round++) {
      for (Job job : jobs) {
        if (job != Job.STOCK || round < stockRepeats) {
          double seconds = time(job, input, job == Job.EMPTY ? 0 : records);
          System.err.printf(Locale.ROOT, "%s: %.1f s%n", job.title, seconds);
          times.computeIfAbsent(job, unused -> new ArrayList<>()).add(seconds);
        }
      }
    }
    times.values().forEach(seconds -> seconds.sort(null));
    return times;
  }

  private double time(Job job, String input, long records) throws Exception {
    Path output = Files.createTempDirectory("end-to-end");
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("java.home") + "/bin/java",
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "--add-opens=java.base/java.util=ALL-UNNAMED",
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "-Dspark.ui.enabled=false",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=error",
                "-cp",
                System.getProperty("java.class.path"),
                Job.class.getName(),
                job.name(),
                input,
                Long.toString(records),
                output.toString()));
    command.addAll(runnerFlags());
    ProcessBuilder jvm = new ProcessBuilder(command).inheritIO();
    jvm.environment().put("SPARK_LOCAL_IP", "127.0.0.1");

    long start = System.nanoTime();
    int status = jvm.start().waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;

    if (status != 0) {
      throw new IllegalStateException(job + " failed with status " + status);
    }
    long counted = job.takeCount(output);
    if (counted != records) {
      throw new IllegalStateException(job + " gave " + counted + " records for " + records);
    }
    return seconds;
  }

  private List<String> runnerFlags() {
    return flink ? Job.FLINK_FLAGS : List.of("--runner=SparkRunner", "--sparkMaster=local[2]");
  }

  private static double median(List<Double> sorted) {
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  private static String cells(Job job, List<Double> sorted) {
    return String.format(
        Locale.ROOT,
        "| %s | %d | %.1f | %.1f to %.1f |",
        job.title,
        sorted.size(),
        median(sorted),
        sorted.get(0),
        sorted.get(sorted.size() - 1));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void print(String format, Object... values) {
    text.append(String.format(Locale.ROOT, format, values));
  }
}
