package dev.beamext.io.testing;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs checks on another thread, so that a format which loops for ever fails with a message. */
final class Watchdog {
  interface Work {
    void run() throws Exception;
  }

  private final Duration timeout;
  private volatile String step = "Preparing the read";

  Watchdog(Duration timeout) {
    this.timeout = timeout;
  }

  /** Names what is being tried, and starts its time. */
  void begin(String name) {
    step = name;
  }

  /** An error in the current step. */
  AssertionError error(String fault) {
    return new AssertionError(step + ": " + fault);
  }

  void run(Work work) {
    FutureTask<Boolean> task =
        new FutureTask<>(
            () -> {
              work.run();
              return true;
            });
    Thread thread = new Thread(task, "FormatTester");
    thread.setDaemon(true);
    thread.start();
    try {
      String before;
      do {
        before = step;
        if (finishes(task)) {
          return;
        }
      } while (!step.equals(before));
      AssertionError endless =
          error("the read does not end. Does a loop overlook the file's end, where read() is -1?");
      endless.setStackTrace(thread.getStackTrace());
      throw endless;
    } finally {
      task.cancel(true);
    }
  }

  private boolean finishes(FutureTask<Boolean> task) {
    try {
      return task.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("Interrupted while testing a format", e);
    } catch (ExecutionException e) {
      Throwable cause = requireNonNull(e.getCause());
      // Thrown afresh, so that the trace leads to the caller's test.
      throw new AssertionError(
          cause instanceof AssertionError ? cause.getMessage() : step + ": " + root(cause), cause);
    }
  }

  private static Throwable root(Throwable thrown) {
    Throwable cause = thrown.getCause();
    return cause == null ? thrown : root(cause);
  }
}
