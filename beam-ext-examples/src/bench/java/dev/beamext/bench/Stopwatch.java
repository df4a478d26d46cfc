package dev.beamext.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Times work within one JVM. */
public final class Stopwatch {
  private static final AtomicReference<Object> REACHABLE = new AtomicReference<>();

  /** What is timed. */
  public interface Work {
    void run() throws Exception;
  }

  private Stopwatch() {}

  /** Repeats the work for so many milliseconds, and does it at least once. */
  public static double medianMillis(Work work, long duration) throws Exception {
    List<Long> nanos = new ArrayList<>();
    for (long end = System.nanoTime() + duration * 1_000_000;
        nanos.isEmpty() || System.nanoTime() < end; ) {
      long start = System.nanoTime();
      work.run();
      nanos.add(System.nanoTime() - start);
    }
    nanos.sort(null);
    return nanos.get((nanos.size() - 1) / 2) / 1e6;
  }

  static double medianMillis(Contender.Reader reader, Path file, long duration) throws Exception {
    return medianMillis(() -> reader.read(file, keeper()), duration);
  }

  /** Keeps its latest element within reach, so that the JIT must build every one. */
  public static Consumer<Object> keeper() {
    Object[] last = new Object[1];
    REACHABLE.set(last);
    return element -> last[0] = element;
  }
}
