package dev.beamext.io.internal.ranges;

import org.apache.beam.sdk.metrics.Metrics;

/**
 * A bundle's counts, kept in plain fields until it ends: once a Beam counter exists, Flink
 * publishes it after every record.
 */
public final class Tally {
  /** The namespace of the counters. */
  public static final String NAMESPACE = "dev.beamext.io";

  long files;
  long bytes;
  long records;
  long rejects;
  long hiddenFiles;

  /** Adds the counts to Beam's counters. Call it once, and not from a reader's {@code close}. */
  public void report(int hiddenInMatch) {
    hiddenFiles += hiddenInMatch;
    Metrics.counter(NAMESPACE, "files").inc(files);
    Metrics.counter(NAMESPACE, "bytes").inc(bytes);
    Metrics.counter(NAMESPACE, "records").inc(records);
    if (rejects > 0) {
      Metrics.counter(NAMESPACE, "rejects").inc(rejects);
    }
    if (hiddenFiles > 0) {
      Metrics.counter(NAMESPACE, "hiddenFiles").inc(hiddenFiles);
    }
  }
}
