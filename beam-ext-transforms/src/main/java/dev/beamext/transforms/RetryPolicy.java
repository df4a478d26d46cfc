package dev.beamext.transforms;

import java.io.Serializable;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;
import org.joda.time.Duration;

/** How often to try again, and after how long. Beam's own back-off is in an internal package. */
final class RetryPolicy implements Serializable, HasDisplayData {
  private static final long serialVersionUID = 1L;
  private static final long GROWTH_LIMIT_MILLIS = 60_000;

  static final RetryPolicy NEVER = new RetryPolicy(0, Duration.ZERO);

  private final int maxRetries;
  private final Duration initialBackoff;

  RetryPolicy(int maxRetries, Duration initialBackoff) {
    if (maxRetries < 0) {
      throw new IllegalArgumentException(
          "The number of retries must be 0 or more, not " + maxRetries + ".");
    }
    if (initialBackoff.getMillis() < 0) {
      throw new IllegalArgumentException(
          "The back-off must be 0 or more, not " + initialBackoff.getMillis() + " ms.");
    }
    this.maxRetries = maxRetries;
    this.initialBackoff = initialBackoff;
  }

  boolean allowsAnother(int retriesSoFar) {
    return retriesSoFar < maxRetries;
  }

  long pauseMillis(int retriesSoFar) {
    double initial = (double) initialBackoff.getMillis();
    double backoff =
        Math.max(initial, Math.min(Math.scalb(initial, retriesSoFar), GROWTH_LIMIT_MILLIS));
    return (long) (backoff * ThreadLocalRandom.current().nextDouble(1, 1.5));
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    if (maxRetries > 0) {
      builder
          .add(DisplayData.item("maxRetries", maxRetries).withLabel("Maximum retries"))
          .add(DisplayData.item("initialBackoff", initialBackoff).withLabel("Initial back-off"));
    }
  }
}
