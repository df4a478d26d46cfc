package dev.beamext.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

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
    String interfaces = Interfaces.table(subjects, flags.isEmpty() ? 3 : 1);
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
    List<Timing> timings = new ArrayList<>();
    for (Contender contender : flags.contains("--check") ? List.<Contender>of() : contenders) {
      Timing timing = Timing.measure(race, contender, checksum, flags.isEmpty() ? 3 : 1);
      System.err.printf("  %-44s %s%n", contender.name(), timing.figure());
      timings.add(timing);
    }
    return timings;
  }
}
