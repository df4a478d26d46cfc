package dev.beamext.bench;

import dev.beamext.bench.csv.CsvRaces;
import dev.beamext.bench.data.Shape;
import dev.beamext.bench.data.Trip;
import dev.beamext.bench.files.FileRaces;
import dev.beamext.bench.json.JsonRaces;
import dev.beamext.bench.text.TextRaces;
import dev.beamext.bench.xml.XmlRaces;
import dev.beamext.io.FormatIO;
import dev.beamext.io.spi.RowFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;

/**
 * The trips in one format or codec, at any size, with all that each interface needs to read them.
 *
 * @param type a class with the schema's fields, for {@code readAs}
 * @param flags what {@code Convert} needs beside the file and the schema
 */
public record Subject(
    String name,
    Sized input,
    RowFormat format,
    Schema schema,
    Class<?> type,
    Contender peer,
    List<String> flags) {
  /** Makes the input with about so many bytes of content. */
  public interface Sized {
    Path of(long bytes) throws Exception;
  }

  /** A subject whose records are {@link Trip}s. */
  public static Subject ofTrips(
      String name, Sized input, RowFormat format, Contender peer, String... flags) {
    return new Subject(name, input, format, Shape.TRIPS.schema(), Trip.class, peer, List.of(flags));
  }

  /** CSV, the six other formats, and then the codecs. */
  public static List<Subject> all() {
    return Stream.of(
            CsvRaces.subjects(),
            JsonRaces.subjects(),
            TextRaces.subjects(),
            XmlRaces.subjects(),
            FileRaces.subjects())
        .flatMap(List::stream)
        .toList();
  }

  static Subject named(String name) {
    return all().stream().filter(subject -> subject.name.equals(name)).findFirst().orElseThrow();
  }

  public FormatIO.Read<Row> rows() {
    return FormatIO.readRows(format, schema);
  }
}
