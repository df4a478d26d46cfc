package dev.beamext.runners;

import static org.junit.Assert.assertEquals;
import static org.junit.Assume.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.PipelineResult;
import org.apache.beam.sdk.options.PipelineOptionsFactory;

/** The runner of the active Maven profile. */
final class Runner {
  /** direct, flink-1.20, flink-2.0, spark or dataflow. */
  private static final String NAME = System.getProperty("test.runner", "direct");

  private static final Path FLINK_CONF = Path.of("flink", "embedded");

  private Runner() {}

  /** Whether the runner's name starts with one of these. */
  static boolean is(String... names) {
    return Stream.of(names).anyMatch(NAME::startsWith);
  }

  /** Skips the test on any other runner. */
  static void assume(String... names) {
    assumeTrue("needs the profile of " + List.of(names), is(names));
  }

  /** A pipeline that runs in this JVM, two tasks at a time. */
  static Pipeline pipeline(String... flags) {
    return create("local[2]", FLINK_CONF, flags);
  }

  /** Like {@link #pipeline}, but a task that fails is tried again. */
  static Pipeline retryingPipeline(Path scratch, String... flags) throws IOException {
    // Beam's own retry flags do not reach a batch job on Flink 1.20.
    Files.writeString(
        scratch.resolve("config.yaml"),
        Files.readString(FLINK_CONF.resolve("config.yaml"))
            + "restart-strategy: {type: fixed-delay, fixed-delay: {attempts: 2, delay: 10 ms}}\n"
            + ("execution.checkpointing.dir: " + scratch.toUri()));
    return create("local[2,3]", scratch, flags);
  }

  private static Pipeline create(String sparkMaster, Path flinkConf, String... more) {
    assume("direct", "flink", "spark");
    List<String> flags = new ArrayList<>(List.of(more));
    // Beam gives the steps of every error handler the same names.
    flags.add("--stableUniqueNames=OFF");
    if (is("flink")) {
      flags.addAll(List.of("--runner=FlinkRunner", "--flinkMaster=[local]", "--parallelism=2"));
      flags.add("--flinkConfDir=" + flinkConf);
    } else if (is("spark")) {
      flags.addAll(List.of("--runner=SparkRunner", "--sparkMaster=" + sparkMaster));
      // Beam takes local[2,3] for a cluster, and would stage the whole class path.
      flags.add("--filesToStage=target/test-classes");
    } else {
      flags.addAll(List.of("--targetParallelism=2", "--enforceImmutability=false"));
    }
    return Pipeline.create(PipelineOptionsFactory.fromArgs(flags.toArray(String[]::new)).create());
  }

  static PipelineResult run(Pipeline pipeline) {
    PipelineResult result = pipeline.run();
    assertEquals(PipelineResult.State.DONE, result.waitUntilFinish());
    return result;
  }
}
