package dev.beamext.transforms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.apache.beam.sdk.metrics.Counter;
import org.apache.beam.sdk.metrics.Distribution;
import org.apache.beam.sdk.metrics.Metrics;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Owns one resource and makes calls through it, with retries. */
final class BatchCaller<ResourceT extends AutoCloseable, InputT, OutputT> {
  private static final Logger LOG = LoggerFactory.getLogger(MapBatches.class);
  private static final Distribution BATCH_SIZE =
      Metrics.distribution(MapBatches.class, "batchSize");
  private static final Distribution CALL_MICROS =
      Metrics.distribution(MapBatches.class, "callMicros");
  private static final Counter RETRIES = Metrics.counter(MapBatches.class, "retries");

  /**
   * Wraps a declared data fault that the batch function threw. Nothing else is wrapped, so however
   * wide the declaration, a failure to connect or a miscount cannot pass for bad data.
   */
  static final class DataFaultException extends Exception {
    private static final long serialVersionUID = 1L;

    final Exception declared;

    private DataFaultException(Exception declared) {
      super(null, declared, false, false);
      this.declared = declared;
    }
  }

  private final BatchCall<ResourceT, InputT, OutputT> call;
  private @Nullable ResourceT resource;

  BatchCaller(BatchCall<ResourceT, InputT, OutputT> call) {
    this.call = call;
  }

  void open() throws Exception {
    retrying(this::resource);
  }

  /** Returns one result for each element of the batch. */
  List<OutputT> call(List<InputT> batch) throws Exception {
    List<OutputT> results = retrying(() -> callOnce(batch));
    if (results == null || results.size() != batch.size()) {
      throw new IllegalStateException(
          "The batch function returned "
              + (results == null ? "null" : "a list of " + results.size())
              + " for a batch of "
              + batch.size()
              + ". It must return one result for each element, in the same order.");
    }
    return results;
  }

  void close() throws Exception {
    ResourceT open = resource;
    resource = null;
    if (open != null) {
      open.close();
    }
  }

  private ResourceT resource() throws Exception {
    if (resource == null) {
      resource = call.factory.open();
    }
    return resource;
  }

  private @Nullable List<OutputT> callOnce(List<InputT> batch) throws Exception {
    ResourceT open = resource();
    BATCH_SIZE.update(batch.size());
    long start = System.nanoTime();
    try {
      List<OutputT> results = call.function.apply(open, Collections.unmodifiableList(batch));
      // The list may be a lazy view, whose failures belong to this call.
      return results == null ? null : new ArrayList<>(results);
    } catch (Exception e) {
      throw !isInterruption(e) && call.isDataFault(e) ? new DataFaultException(e) : e;
    } finally {
      CALL_MICROS.update(TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - start));
    }
  }

  private <T> T retrying(Callable<T> attempt) throws Exception {
    for (int retries = 0; ; retries++) {
      try {
        return attempt.call();
      } catch (DataFaultException e) {
        throw e;
      } catch (Exception e) {
        discardResource(e);
        if (isInterruption(e) || !call.retries.allowsAnother(retries)) {
          throw e;
        }
        long pause = call.retries.pauseMillis(retries);
        LOG.warn("Attempt {} failed; trying again in {} ms.", retries + 1, pause, e);
        RETRIES.inc();
        Thread.sleep(pause);
      }
    }
  }

  /** The resource may be what broke, and a runner need not call teardown after a failure. */
  private void discardResource(Exception failure) {
    try {
      close();
    } catch (Exception e) {
      // Some clients throw their one stored failure again, and nothing can suppress itself.
      if (!e.equals(failure)) {
        failure.addSuppressed(e);
      }
    }
  }

  /** A runner that cancels the work interrupts its thread. */
  private static boolean isInterruption(Exception failure) {
    return failure instanceof InterruptedException || Thread.currentThread().isInterrupted();
  }
}
