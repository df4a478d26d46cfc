package dev.beamext.runners;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.fail;

import dev.beamext.io.FormatIO;
import dev.beamext.io.formats.Csv;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.io.FileIO;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.junit.rules.TemporaryFolder;

/** The records that these tests read: an id from 0 upwards, and a note that follows from it. */
final class Notes {
  static final Schema SCHEMA = Schema.builder().addInt32Field("id").addStringField("note").build();
  static final FormatIO.Read<Row> CSV = FormatIO.readRows(Csv.format(), SCHEMA);

  private Notes() {}

  /** A note whose second line looks like a CSV record. */
  static String note(int id) {
    return "é" + id + "\n" + id + ",x";
  }

  static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining());
  }

  static String csvLine(int id) {
    return id + ",\"" + note(id) + "\"\n";
  }

  static String csv(int count) {
    return "id,note\n" + lines(count, Notes::csvLine);
  }

  static String write(TemporaryFolder folder, String name, String text) throws IOException {
    return write(folder, name, text.getBytes(UTF_8));
  }

  static String write(TemporaryFolder folder, String name, byte[] bytes) throws IOException {
    return Files.write(Path.of(folder.getRoot().getPath(), name), bytes).toString();
  }

  /** Reads a file through {@code forEachFile()}. */
  static <T> PCollection<T> forEachFile(
      Pipeline pipeline, String name, String file, FormatIO.Read<T> read) {
    return pipeline
        .apply("Match " + name, FileIO.match().filepattern(file))
        .apply("Open " + name, FileIO.readMatches())
        .apply(name, read.forEachFile());
  }

  /** The row's id if it has no note column or the right note; otherwise the whole row. */
  static String checked(Row row) {
    int id = row.getInt32("id");
    boolean right = !row.getSchema().hasField("note") || note(id).equals(row.getString("note"));
    return right ? Integer.toString(id) : row.toString();
  }

  /** Asserts that these are the ids below {@code count}, once each. */
  static void assertEachOnce(String what, int count, List<String> ids) {
    TreeMap<String, Integer> surplus = new TreeMap<>();
    ids.forEach(id -> surplus.merge(id, 1, Integer::sum));
    IntStream.range(0, count).forEach(id -> surplus.merge(Integer.toString(id), -1, Integer::sum));
    surplus.values().removeIf(times -> times == 0);
    if (!surplus.isEmpty()) {
      fail(
          String.format(
              "%s: %d records for %d; %d ids are lost or surplus, such as %s",
              what, ids.size(), count, surplus.size(), surplus.firstEntry()));
    }
  }
}
