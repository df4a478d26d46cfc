package dev.beamext.bench;

import dev.beamext.io.FormatIO;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.apache.beam.sdk.values.Row;
import org.openjdk.jmh.util.ListStatistics;

/** Each format and codec through each interface, at three sizes. */
final class Interfaces {
  /** In the order of measuring: the usual size warms the JVM up for the others. */
  static final List<Long> SIZES = List.of(8_000_000L, 10_000L, 80_000_000L);

  private static final List<String> JVM =
      List.of("-Xms512m", "-Xmx512m", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch");

  /** Five ways of ours, the peer, and inference. */
  private static final int COLUMNS = 7;

  private static final int PEER = 5;

  private Interfaces() {}

  /** Milliseconds as Markdown. {@code Convert} is timed only if Flink is on the class path. */
  static String table(List<Subject> subjects) throws Exception {
    StringBuilder table =
        new StringBuilder(
            "| input | `toSource` | `readRows` | `readAs` | with a handler | `forEachFile` | the peer | slowest of ours, × the peer's speed | `inferSchema` | `Convert` on Flink |\n|---|"
                + "--:|".repeat(9)
                + "\n");
    for (Subject subject : subjects) {
      for (long size : SIZES) {
        Checksum.agreed(subject.input().of(size), readers(subject));
      }

      double[] times = OwnJvm.figures(JVM, Interfaces.class, subject.name());
      double[] converting = ConvertTimes.of(subject);
      for (int size : List.of(1, 0, 2)) {
        String row = row(subject, size, times, converting);
        System.err.print(row);
        table.append(row);
      }
    }
    return table.toString();
  }

  private static String row(Subject subject, int size, double[] times, double[] converting) {
    double[] millis = Arrays.copyOfRange(times, size * COLUMNS, (size + 1) * COLUMNS);
    long bytes = SIZES.get(size);
    StringJoiner row = new StringJoiner(" | ", "| ", " |\n");
    row.add(
        subject.name()
            + ", "
            + (bytes < 1_000_000 ? bytes / 1000 + " KB" : bytes / 1_000_000 + " MB"));
    Arrays.stream(millis, 0, PEER + 1).forEach(time -> row.add(figure(time)));
    row.add(
        String.format(
            Locale.ROOT,
            "**%.2f**",
            millis[PEER] / Arrays.stream(millis, 0, PEER).max().orElseThrow()));
    return row.add(figure(millis[PEER + 1]))
        .add(converting.length == 0 ? "" : figure(converting[size]))
        .toString();
  }

  private static String figure(double millis) {
    return String.format(Locale.ROOT, millis < 1 ? "%.3f" : millis < 20 ? "%.1f" : "%,.0f", millis);
  }

  /** Prints a subject's milliseconds. */
  public static void main(String[] args) throws Exception {
    Subject subject = Subject.named(args[0]);
    List<Contender> readers = readers(subject);
    List<Contender.Reader> timed =
        new ArrayList<>(readers.stream().map(Contender::reader).toList());
    timed.add((file, out) -> out.accept(FormatIO.inferSchema(subject.format(), file.toString())));
    for (long size : SIZES) {
      Path file = subject.input().of(size);
      boolean largest = size == Collections.max(SIZES);

      for (Contender.Reader reader : largest ? List.<Contender.Reader>of() : timed) {
        Stopwatch.medianMillis(reader, file, 350);
      }
      inTurns(timed, file).forEach(rounds -> System.out.println(rounds.getPercentile(50)));
    }
  }

  /** Three rounds, so that a slow spell falls on all readers; one if that takes ten seconds. */
  private static List<ListStatistics> inTurns(List<Contender.Reader> readers, Path file)
      throws Exception {
    List<ListStatistics> millis = readers.stream().map(unused -> new ListStatistics()).toList();
    long start = System.nanoTime();
    for (int round = 0; round < 3; round++) {
      for (int i = 0; i < readers.size(); i++) {
        millis.get(i).addValue(Stopwatch.medianMillis(readers.get(i), file, 50));
      }
      if (round == 0 && System.nanoTime() - start > 10e9) {
        break;
      }
    }
    return millis;
  }

  private static List<Contender> readers(Subject subject) throws Exception {
    FormatIO.Read<Row> rows = subject.rows();
    return List.of(
        Contender.ours(rows),
        new Contender("readRows", Contender.Role.OTHER, Hosts.planned(rows, false)),
        new Contender(
            "readAs",
            Contender.Role.OTHER,
            Hosts.planned(FormatIO.readAs(subject.format(), subject.type()), false)),
        new Contender("a handler", Contender.Role.OTHER, Hosts.planned(rows, true)),
        new Contender("forEachFile", Contender.Role.OTHER, Hosts.forEachFile(rows)),
        subject.peer());
  }
}
