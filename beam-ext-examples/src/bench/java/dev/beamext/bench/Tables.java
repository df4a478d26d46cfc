package dev.beamext.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The timings as Markdown. */
final class Tables {
  private Tables() {}

  static String of(Results results) {
    StringBuilder text = new StringBuilder();
    for (int jdk : results.jdks()) {
      text.append("### JDK ").append(jdk).append("\n\n");
      text.append(
          "| input | beam-ext, MB/s | × the fastest peer | the others: MB/s, and beam-ext's ratio to each | checksum |\n|---|--:|--:|---|---|\n");
      results.on(jdk).forEach(race -> text.append(row(race)));
      text.append('\n').append(behind(results.on(jdk)));
    }
    return text.toString();
  }

  private static String row(Standing race) {
    return String.format(
        Locale.ROOT,
        "| %s | %s | %s | %s | %08x |\n",
        race.ours().race(),
        race.ours().figure(),
        race.fastestPeer()
            .map(peer -> String.format(Locale.ROOT, "**%.2f**", race.ratioTo(peer)))
            .orElse(""),
        race.timings().stream()
            .skip(1)
            .map(
                other ->
                    String.format(
                        Locale.ROOT,
                        "%s: %s, %.2f×",
                        other.contender(),
                        other.figure(),
                        race.ratioTo(other)))
            .collect(Collectors.joining("<br>")),
        (int) race.ours().checksum());
  }

  /** The races that a peer wins, the worst first. */
  private static String behind(List<Standing> races) {
    String lost =
        races.stream()
            .filter(race -> race.lead() < 1)
            .sorted(Comparator.comparingDouble(Standing::lead))
            .map(race -> String.format(Locale.ROOT, "%s %.2f×", race.ours().race(), race.lead()))
            .collect(Collectors.joining(", "));
    return lost.isEmpty() ? "" : "Behind the fastest peer: " + lost + ".\n\n";
  }
}
