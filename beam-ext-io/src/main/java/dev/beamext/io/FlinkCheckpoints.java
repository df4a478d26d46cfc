package dev.beamext.io;

import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.StreamingOptions;
import org.apache.beam.sdk.transforms.display.DisplayData;

/**
 * Beam's Flink runner checkpoints a bounded source as whole bundles, with no position, so a
 * recovery repeats their records. A splittable DoFn resumes where it was.
 */
final class FlinkCheckpoints {
  private FlinkCheckpoints() {}

  /** Whether a job with these options may recover from a Flink checkpoint. */
  static boolean arePossible(PipelineOptions options) {
    // The library cannot name Flink's options, but display data lists those that are set.
    return options.getRunner().getSimpleName().endsWith("FlinkRunner")
        && (options.as(StreamingOptions.class).isStreaming()
            || DisplayData.from(options).items().stream()
                .anyMatch(option -> option.getKey().equals("checkpointingInterval")));
  }
}
