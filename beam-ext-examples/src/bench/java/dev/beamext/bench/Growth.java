package dev.beamext.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Time and live heap at one and at ten times an input, each in a JVM of its own. */
final class Growth {
  private static final List<String> RACES =
      List.of(
          "csv/trips",
          "csv/reviews",
          "lines/ascii",
          "json/lines-trips",
          "json/array-trips",
          "logs/trips",
          "fixed/trips",
          "xml/trips",
          "xlsx/trips");

  private Growth() {}

  static String table() throws Exception {
    StringBuilder table =
        new StringBuilder(
            "| input | 8 MB, ms | 80 MB, ms | ratio | 8 MB, heap in KB | 80 MB, heap in KB |\n|---|--:|--:|--:|--:|--:|\n");
    for (String race : RACES) {
      double[] once = inOwnJvm(race, 8_000_000);
      double[] tenfold = inOwnJvm(race, 80_000_000);
      table.append(
          String.format(
              Locale.ROOT,
              "| %s | %.1f | %.0f | %.1f | %,.0f | %,.0f |\n",
              race,
              once[0],
              tenfold[0],
              tenfold[0] / once[0],
              once[1],
              tenfold[1]));
    }
    return table.toString();
  }

  private static double[] inOwnJvm(String race, long bytes) throws Exception {
    Process jvm =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-Xms256m",
                "-Xmx256m",
                "-XX:+UseSerialGC",
                "-XX:MarkSweepDeadRatio=0",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=error",
                "-Dbench.bytes=" + bytes,
                "-cp",
                System.getProperty("java.class.path"),
                Growth.class.getName(),
                race)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String line = new String(jvm.getInputStream().readAllBytes(), UTF_8);
    if (jvm.waitFor() != 0) {
      throw new IllegalStateException(race + " failed");
    }
    return line.lines().mapToDouble(Double::parseDouble).toArray();
  }

  /** Prints a race's median milliseconds, and the most KB that a read holds at ten points. */
  public static void main(String[] args) throws Exception {
    Race race = Races.named(args[0]);
    Path file = race.input().call();
    Contender.Reader reader = race.contenders().get(0).reader();
    long[] records = {0};
    List<Double> millis = new ArrayList<>();
    for (long end = System.nanoTime() + 2_000_000_000L;
        System.nanoTime() < end || millis.size() < 5; ) {
      records[0] = 0;
      long start = System.nanoTime();
      reader.read(file, element -> records[0]++);
      millis.add((System.nanoTime() - start) / 1e6);
    }
    List<Double> warm = millis.stream().skip(millis.size() / 2).sorted().toList();
    long step = records[0] / 10;
    long before = liveBytes();
    long[] peak = {before};
    reader.read(
        file,
        element -> {
          if (records[0]-- % step == 1) {
            peak[0] = Math.max(peak[0], liveBytes());
          }
        });
    System.out.println(warm.get(warm.size() / 2) + "\n" + (peak[0] - before) / 1e3);
  }

  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getCollectionUsage() != null)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }
}
