package dev.beamext.bench;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Each format's speed beside its fastest peer's, as SVG bars. */
final class Chart {
  private static final Pattern SHOWN = Pattern.compile("(csv|lines|json|logs|fixed|xml|xlsx)/.*");
  private static final int LEFT = 150;
  private static final int LONGEST_BAR = 470;
  private static final int ROW = 36;

  private Chart() {}

  static String of(List<Standing> all) {
    List<Standing> races =
        all.stream()
            .filter(
                race ->
                    SHOWN.matcher(race.ours().race()).matches() && race.fastestPeer().isPresent())
            .toList();
    double fastest =
        races.stream()
            .flatMap(race -> race.timings().stream())
            .mapToDouble(Timing::median)
            .max()
            .orElse(1);
    StringBuilder svg = new StringBuilder();
    svg.append(
        String.format(
            Locale.ROOT,
            """
            <svg xmlns="http://www.w3.org/2000/svg" width="800" height="%d" font-family="sans-serif" font-size="12">
            <rect width="100%%" height="100%%" fill="#fff"/>
            <text x="10" y="22" font-size="14" font-weight="bold">MB/s on one core: beam-ext (blue) and the fastest Java peer (grey)</text>
            """,
            44 + ROW * races.size()));
    int y = 38;
    for (Standing race : races) {
      Timing peer = race.fastestPeer().orElseThrow();
      svg.append(text(10, y + 18, race.ours().race()));
      svg.append(
          bar(
              y,
              race.ours().median(),
              fastest,
              "#1f6feb",
              String.format(Locale.ROOT, "(%.1f×)", race.ratioTo(peer))));
      svg.append(bar(y + 14, peer.median(), fastest, "#afb8c1", peer.contender()));
      y += ROW;
    }
    return svg.append("</svg>\n").toString();
  }

  private static String bar(int y, double speed, double fastest, String colour, String label) {
    int width = (int) (speed / fastest * LONGEST_BAR);
    return String.format(
            Locale.ROOT,
            "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"13\" fill=\"%s\"/>\n",
            LEFT,
            y,
            width,
            colour)
        + text(LEFT + width + 6, y + 11, String.format(Locale.ROOT, "%,.0f %s", speed, label));
  }

  private static String text(int x, int y, String text) {
    return String.format(
        Locale.ROOT,
        "<text x=\"%d\" y=\"%d\">%s</text>\n",
        x,
        y,
        text.replace("&", "&amp;").replace("<", "&lt;"));
  }
}
