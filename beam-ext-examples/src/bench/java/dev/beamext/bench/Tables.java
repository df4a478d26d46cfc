package dev.beamext.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
      text.append('\n');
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

  /** Replaces what lies between a page's two marks of this name. */
  static void publish(Path page, String name, String table) throws IOException {
    String start = "<!-- " + name + " -->\n";
    String text = Files.readString(page);
    int from = text.indexOf(start);
    int to = text.indexOf("<!-- /" + name + " -->");
    if (from < 0 || to < from) {
      throw new IllegalStateException(page + " has no marks for " + name);
    }
    Files.writeString(page, text.substring(0, from) + start + table + text.substring(to));
  }
}
