package dev.beamext.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Checks that each race's contenders agree, times them, and rewrites the docs' table and chart.
 *
 * <p>Its arguments are regexes that select races by name, or {@code growth}. For tuning, {@code
 * --check} times nothing, {@code --quick} uses one fork, and {@code --ours} is quick and times no
 * peer; those leave the docs alone.
 */
public final class Report {
  static final Path DOCS = Path.of("..", "docs");

  private Report() {}

  public static void main(String[] args) throws Exception {
    System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "error");
    List<String> flags = Stream.of(args).filter(arg -> arg.startsWith("--")).toList();
    List<String> patterns = Stream.of(args).filter(arg -> !arg.startsWith("--")).toList();
    Results results = new Results(Path.of("target", "bench-results.json"));
    for (Race race : Races.all()) {
      if (patterns.isEmpty() || patterns.stream().anyMatch(race.name()::matches)) {
        List<Timing> timings = run(race, flags);
        if (flags.isEmpty()) {
          results.replace(timings);
        }
      }
    }
    if (flags.isEmpty()) {
      if (patterns.isEmpty() || patterns.contains("growth")) {
        Tables.publish(DOCS.resolve("performance.md"), "growth", Growth.table());
      }
      Tables.publish(DOCS.resolve("performance.md"), "races", Tables.of(results));
      Files.writeString(
          DOCS.resolve("performance.svg"), Chart.of(results.on(results.jdks().first())));
    }
  }

  private static List<Timing> run(Race race, List<String> flags) throws Exception {
    List<Contender> contenders =
        race.contenders().stream()
            .filter(one -> !flags.contains("--ours") || one.name().startsWith("beam-ext"))
            .toList();
    long checksum = agreedChecksum(race, contenders);
    System.err.printf("%s: checksum %016x%n", race.name(), checksum);
    List<Timing> timings = new ArrayList<>();
    for (Contender contender : flags.contains("--check") ? List.<Contender>of() : contenders) {
      Timing timing = Timing.measure(race, contender, checksum, flags.isEmpty() ? 3 : 1);
      System.err.printf("  %-44s %s%n", contender.name(), timing.figure());
      timings.add(timing);
    }
    return timings;
  }

  private static long agreedChecksum(Race race, List<Contender> contenders) throws Exception {
    Long agreed = null;
    for (Contender contender : contenders) {
      Checksum checksum = new Checksum();
      contender.reader().read(race.input().call(), checksum);
      if (checksum.value() == 0 || (agreed != null && agreed != checksum.value())) {
        throw new IllegalStateException(contender.name() + " reads other values in " + race.name());
      }
      agreed = checksum.value();
    }
    return agreed;
  }
}
