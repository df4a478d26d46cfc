package dev.beamext.io;

import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.StreamingOptions;
import org.apache.beam.sdk.transforms.display.DisplayData;

/**
 * What a read does differently on some runners, whose classes the library cannot name. It is
 * settled while the pipeline is built: a worker's options may name a runner that it cannot load.
 */
final class RunnerHabits {
  private final PipelineOptions options;

  RunnerHabits(Pipeline pipeline) {
    this.options = pipeline.getOptions();
  }

  private boolean is(String runner) {
    return options.getRunner().getSimpleName().contains(runner);
  }

  /**
   * Whether a job may recover from a Flink checkpoint. Beam checkpoints a bounded source as whole
   * bundles, with no position, so a recovery would repeat their records.
   */
  boolean mayRepeatBundles() {
    // Display data lists the options that are set, whichever interface declares them.
    return is("Flink")
        && (options.as(StreamingOptions.class).isStreaming()
            || DisplayData.from(options).items().stream()
                .anyMatch(option -> option.getKey().equals("checkpointingInterval")));
  }

  /**
   * Into how many parts a large bundle is cut. Flink asks for one bundle for each task, but a task
   * that starts early may take two, and leave another with none.
   */
  int partsOfABundle() {
    return is("Flink") ? 4 : 1;
  }

  /**
   * The size of a splittable DoFn's spans. A cut may cost a record limit of reading on each side,
   * but Spark holds all the output of one call in memory.
   */
  long spanBytes() {
    return is("Spark") ? 16 << 20 : 64 << 20;
  }
}
