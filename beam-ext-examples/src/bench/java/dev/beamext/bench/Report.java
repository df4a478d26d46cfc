package dev.beamext.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.openjdk.jmh.util.ListStatistics;

/**
 * Checks that each race's contenders agree, times them, and rewrites the docs' table and chart.
 *
 * <p>Its arguments are regexes that select races by name, {@code interfaces/.*} or {@code growth}.
 * For tuning, {@code --check} times nothing, {@code --quick} uses one fork, and {@code --ours} is
 * quick and times no peer; those leave the docs alone.
 */
public final class Report {

  private Report() {}

  public static void main(String[] args) throws Exception {
    System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "error");
    List<String> flags = Stream.of(args).filter(arg -> arg.startsWith("--")).toList();
    List<String> patterns = Stream.of(args).filter(arg -> !arg.startsWith("--")).toList();
    Predicate<String> wanted =
        name -> patterns.isEmpty() || patterns.stream().anyMatch(name::matches);
    Results results = new Results(Path.of("target", "bench-results.json"));
    for (Race race : Races.all()) {
      if (wanted.test(race.name())) {
        List<Timing> timings = run(race, flags);
        if (flags.isEmpty()) {
          results.replace(timings);
        }
      }
    }
    List<Subject> subjects =
        Subject.all().stream()
            .filter(subject -> wanted.test("interfaces/" + subject.name()))
            .toList();
    String interfaces = Interfaces.table(subjects);
    if (!flags.isEmpty()) {
      return;
    }
    if (subjects.size() == Subject.all().size()) {
      Page.publishForThisJdk("interfaces", interfaces);
    }
    if (wanted.test("growth")) {
      Page.publish("growth", Growth.table());
    }
    if (!results.jdks().isEmpty()) {
      Page.publish("races", Tables.of(results));
      Files.writeString(
          Page.DOCS.resolve("performance.svg"), Chart.of(results.on(results.jdks().first())));
    }
  }

  private static List<Timing> run(Race race, List<String> flags) throws Exception {
    List<Contender> contenders =
        race.contenders().stream()
            .filter(one -> !flags.contains("--ours") || one.name().startsWith("beam-ext"))
            .toList();
    long checksum = Checksum.agreed(race.input().call(), contenders);
    System.err.printf("%s: checksum %016x%n", race.name(), checksum);
    // The contenders take turns, so that a slow spell falls on all of them.
    Map<Contender, ListStatistics> speeds = new LinkedHashMap<>();
    int forks = flags.contains("--check") ? 0 : flags.isEmpty() ? 3 : 1;
    for (int fork = 0; fork < forks; fork++) {
      for (Contender contender : contenders) {
        speeds
            .computeIfAbsent(contender, unused -> new ListStatistics())
            .addValue(Timing.measure(race, contender));
      }
    }
    List<Timing> timings = new ArrayList<>();
    speeds.forEach((contender, each) -> timings.add(Timing.of(race, contender, checksum, each)));
    timings.forEach(
        timing -> System.err.printf("  %-44s %s%n", timing.contender(), timing.figure()));
    return timings;
  }
}
