package dev.beamext.examples.convert;

import dev.beamext.io.internal.config.ConfiguredRead;
import java.lang.ref.SoftReference;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The direct runner holds whole bundles in memory, so it suits only small inputs. */
final class DirectRunnerLimit {
  static final String ADVICE =
      "Give Java more with -Xmx. The direct runner holds its whole input in memory; to stream it,"
          + " build with -Pflink-runner and run with --runner=FlinkRunner.";

  /** Heap for each byte of input, at the least: it is held as rows and again as JSON. */
  private static final int EXPANSION = 8;

  private static final int RESERVE = 16 << 20;

  private DirectRunnerLimit() {}

  static void check(ConfiguredRead read, ConvertOptions options) {
    if (!Flags.isDirect(options)) {
      return;
    }
    long size = read.totalBytes();
    long heap = Runtime.getRuntime().maxMemory();
    if (size > heap / EXPANSION) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "%,d MB of input is too much for a heap of %,d MB. %s",
              size >> 20,
              heap >> 20,
              ADVICE));
    }
  }

  /**
   * Runs a job. The direct runner hangs if memory runs out in its own threads, as it may on a
   * compressed input. The JVM frees a softly held reserve first, which leaves time to say so.
   */
  static <T> T guard(ConvertOptions options, Callable<T> job) throws Exception {
    if (!Flags.isDirect(options)) {
      return job.call();
    }
    SoftReference<byte[]> reserve = new SoftReference<>(new byte[RESERVE]);
    FutureTask<T> task = new FutureTask<>(job);
    Thread thread = new Thread(task, "direct-runner");
    thread.setDaemon(true);
    thread.start();
    while (reserve.get() != null) {
      try {
        return task.get(10, TimeUnit.MILLISECONDS);
      } catch (TimeoutException e) {
        // The job is still running.
      } catch (ExecutionException e) {
        throw e.getCause() instanceof Exception cause ? cause : e;
      }
    }
    task.cancel(true);
    throw new IllegalArgumentException("The input is too large for this heap. " + ADVICE);
  }
}
