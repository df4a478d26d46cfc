package dev.beamext.examples.convert;

import java.util.Locale;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;

/** Tells standard error how a run is going, and how it went. */
final class Progress implements AutoCloseable {
  static final String NAMESPACE = "dev.beamext.examples.Convert";
  private static final int PERIOD_SECONDS = 5;

  /**
   * Runners show metrics late or not at all during a run, so workers in this JVM count here too.
   */
  private static final Map<String, LongAdder> CONVERTED = new ConcurrentHashMap<>();

  final String id = UUID.randomUUID().toString();
  private final long start = System.nanoTime();
  private final Timer timer = new Timer("progress", true);

  Progress() {
    LongAdder converted = new LongAdder();
    CONVERTED.put(id, converted);
    TimerTask report =
        new TimerTask() {
          @Override
          public void run() {
            long count = converted.sum();
            System.err.printf(
                Locale.ROOT,
                "%.0f s: %s%n",
                seconds(),
                count == 0 ? "reading" : counted(count, "record") + " so far");
          }
        };
    timer.schedule(report, PERIOD_SECONDS * 1000L, PERIOD_SECONDS * 1000L);
  }

  static void add(String id, long records) {
    LongAdder converted = CONVERTED.get(id);
    if (converted != null) {
      converted.add(records);
    }
  }

  private double seconds() {
    return (System.nanoTime() - start) / 1e9;
  }

  void summarize(long files, long records, long rejects) {
    timer.cancel();
    System.err.printf(
        Locale.ROOT,
        "%s%s, %s (%.2f%%) in %.1f s, %,.0f records/s%n",
        // Flink 2.0 shows no counter of a source.
        files == 0 ? "" : counted(files, "file") + ", ",
        counted(records, "record"),
        counted(rejects, "reject"),
        100.0 * rejects / Math.max(1, records + rejects),
        seconds(),
        records / seconds());
  }

  private static String counted(long count, String noun) {
    return String.format(Locale.ROOT, "%d %s%s", count, noun, count == 1 ? "" : "s");
  }

  @Override
  public void close() {
    timer.cancel();
    CONVERTED.remove(id);
  }
}
