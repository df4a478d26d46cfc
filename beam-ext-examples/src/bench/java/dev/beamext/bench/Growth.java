package dev.beamext.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Time and live heap at one and at ten times an input, in a JVM for each format and codec. */
final class Growth {
  private static final List<Long> SIZES = List.of(8_000_000L, 80_000_000L);
  private static final List<String> JVM =
      List.of(
          "-Xms256m",
          "-Xmx256m",
          "-XX:+UseSerialGC",
          "-XX:MarkSweepDeadRatio=0",
          "-XX:+AlwaysPreTouch");

  private Growth() {}

  static String table() throws Exception {
    StringBuilder table =
        new StringBuilder(
            "| input | 8 MB, ms | 80 MB, ms | ratio | 8 MB, heap in KB | 80 MB, heap in KB |\n|---|--:|--:|--:|--:|--:|\n");
    for (Subject subject : Subject.all()) {
      for (long size : SIZES) {
        subject.input().of(size);
      }
      double[] figures = OwnJvm.figures(JVM, Growth.class, subject.name());
      table.append(
          String.format(
              Locale.ROOT,
              "| %s | %.1f | %,.0f | %.1f | %,.0f | %,.0f |\n",
              subject.name(),
              figures[0],
              figures[1],
              figures[1] / figures[0],
              figures[2],
              figures[3]));
    }
    return table.toString();
  }

  /** Prints the median milliseconds at each size, and then the KB that a read holds at each. */
  public static void main(String[] args) throws Exception {
    Subject subject = Subject.named(args[0]);
    Contender.Reader reader = Contender.ours(subject.rows()).reader();
    Stopwatch.medianMillis(reader, subject.input().of(SIZES.get(0)), 1500);
    for (long size : SIZES) {
      System.out.println(Stopwatch.medianMillis(reader, subject.input().of(size), 1000));
    }
    for (long size : SIZES) {
      System.out.println(mostBytesHeld(reader, subject.input().of(size), size) / 1e3);
    }
  }

  /** Looks at ten points or more along the file. */
  private static long mostBytesHeld(Contender.Reader reader, Path file, long size)
      throws Exception {
    long step = size / 4000;
    long[] records = {0};
    long before = liveBytes();
    long[] peak = {before};
    reader.read(
        file,
        element -> {
          if (++records[0] % step == 0) {
            peak[0] = Math.max(peak[0], liveBytes());
          }
        });
    return peak[0] - before;
  }

  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getCollectionUsage() != null)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }
}
