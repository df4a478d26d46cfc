package dev.beamext.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Runs a measurement in a JVM of its own. */
public final class OwnJvm {
  private OwnJvm() {}

  /** The numbers that a main class prints, one on each line. */
  static double[] figures(List<String> jvmFlags, Class<?> main, String... args) throws Exception {
    List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
    command.addAll(jvmFlags);
    command.add("-Dorg.slf4j.simpleLogger.defaultLogLevel=error");
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(args));
    Process jvm =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String lines = new String(jvm.getInputStream().readAllBytes(), UTF_8);
    if (jvm.waitFor() != 0) {
      throw new IllegalStateException(main.getSimpleName() + " failed for " + List.of(args));
    }
    return lines.lines().mapToDouble(Double::parseDouble).toArray();
  }

  /** The median of each figure, over an odd number of JVMs. */
  public static double[] medians(int forks, List<String> jvmFlags, Class<?> main, String... args)
      throws Exception {
    List<double[]> runs = new ArrayList<>();
    while (runs.size() < forks) {
      runs.add(figures(jvmFlags, main, args));
    }
    return IntStream.range(0, runs.get(0).length)
        .mapToDouble(i -> runs.stream().mapToDouble(run -> run[i]).sorted().toArray()[forks / 2])
        .toArray();
  }
}
