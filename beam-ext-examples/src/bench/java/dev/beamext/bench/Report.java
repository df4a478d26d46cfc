package dev.beamext.bench;

import java.util.List;

/**
 * Checks that each race's contenders agree, times them, and prints the figures.
 *
 * <p>Its arguments are regexes that select races by name, and: {@code --check} to time nothing,
 * {@code --ours} to time no peer, {@code --forks=N} and {@code --jvm=PATH}.
 */
public final class Report {
  private Report() {}

  public static void main(String[] args) throws Exception {
    System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "error");
    List<String> flags = List.of(args);
    List<String> patterns = flags.stream().filter(arg -> !arg.startsWith("--")).toList();
    int forks = Integer.parseInt(value(flags, "--forks=", "3"));
    String jvm = value(flags, "--jvm=", System.getProperty("java.home") + "/bin/java");
    for (Race race : Races.all()) {
      if (!patterns.isEmpty() && patterns.stream().noneMatch(race.name()::matches)) {
        continue;
      }
      List<Contender> contenders =
          race.contenders().stream()
              .filter(one -> !flags.contains("--ours") || one.name().startsWith("beam-ext"))
              .toList();
      long checksum = agreedChecksum(race, contenders);
      System.err.printf("%s: checksum %016x%n", race.name(), checksum);
      for (Contender contender : flags.contains("--check") ? List.<Contender>of() : contenders) {
        Timing timing = Timing.measure(race, contender, checksum, forks, jvm);
        System.err.printf("  %-44s %s%n", contender.name(), timing.figure());
      }
    }
  }

  private static String value(List<String> flags, String prefix, String otherwise) {
    return flags.stream()
        .filter(flag -> flag.startsWith(prefix))
        .map(flag -> flag.substring(prefix.length()))
        .findFirst()
        .orElse(otherwise);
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
