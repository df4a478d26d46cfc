package dev.beamext.io.internal.source;

import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.StreamingOptions;
import org.apache.beam.sdk.transforms.display.DisplayData;

/** What a read does differently on Flink. The library cannot name that runner's classes. */
public final class OnFlink {
  private static final int BUNDLES_PER_TASK = 4;

  /** Below this, the cost of a cut outweighs a more even load. */
  private static final long SMALLEST_BUNDLE = 32 << 20;

  private OnFlink() {}

  /** Ask while the pipeline is built: a worker's options may name a runner that it cannot load. */
  public static boolean isRunner(PipelineOptions options) {
    return options.getRunner().getSimpleName().endsWith("FlinkRunner");
  }

  /**
   * Whether a job may recover from a Flink checkpoint. Beam checkpoints a bounded source as whole
   * bundles, with no position, so a recovery would repeat their records.
   */
  public static boolean mayCheckpoint(PipelineOptions options) {
    // Display data lists the options that are set, whichever interface declares them.
    return isRunner(options)
        && (options.as(StreamingOptions.class).isStreaming()
            || DisplayData.from(options).items().stream()
                .anyMatch(option -> option.getKey().equals("checkpointingInterval")));
  }

  /**
   * The size to cut to. Flink asks for one bundle for each task, but a task that starts early may
   * take two, and leave another with none.
   */
  static long bundleSize(long desired) {
    long bundles = Math.min(BUNDLES_PER_TASK, desired / SMALLEST_BUNDLE);
    return desired / Math.max(1, bundles);
  }
}
