package dev.beamext.bench;

import dev.beamext.bench.runners.Job;
import dev.beamext.examples.Convert;
import dev.beamext.io.SchemaText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code Convert} to JSON Lines files, on embedded Flink in a warm JVM. */
final class ConvertTimes {
  private ConvertTimes() {}

  /** The milliseconds for each of {@link Interfaces#SIZES}; none without Flink. */
  static double[] of(Subject subject) throws Exception {
    return Job.hasRunner("Flink")
        ? OwnJvm.figures(List.of(), ConvertTimes.class, subject.name())
        : new double[0];
  }

  public static void main(String[] args) throws Exception {
    Subject subject = Subject.named(args[0]);
    millis(subject, Interfaces.SIZES.get(0));
    for (long size : Interfaces.SIZES) {
      System.out.println(millis(subject, size));
    }
  }

  private static double millis(Subject subject, long size) throws Exception {
    Path file = subject.input().of(size);
    Path output = Files.createTempDirectory("convert");
    List<String> flags = new ArrayList<>(Job.FLINK_FLAGS);
    flags.addAll(subject.flags());
    flags.addAll(
        List.of(
            "--input=" + file,
            "--schema=" + SchemaText.print(subject.schema()),
            "--output=" + output.resolve("trips")));
    long start = System.nanoTime();
    Convert.run(flags.toArray(String[]::new));
    double millis = (System.nanoTime() - start) / 1e6;
    long[] records = {0};
    subject.peer().reader().read(file, row -> records[0]++);
    if (Job.CONVERT.takeCount(output) != records[0]) {
      throw new IllegalStateException(
          "Convert did not write " + records[0] + " records of " + file);
    }
    return millis;
  }
}
