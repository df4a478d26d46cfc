package dev.beamext.bench;

import dev.beamext.bench.csv.CsvRaces;
import dev.beamext.bench.csv.InterfaceRaces;
import dev.beamext.bench.csv.LineRaces;
import dev.beamext.bench.files.FileRaces;
import dev.beamext.bench.json.JsonRaces;
import dev.beamext.bench.text.TextRaces;
import dev.beamext.bench.xml.XmlRaces;
import java.util.List;
import java.util.stream.Stream;

/** Every race. A name starts with its group, as in {@code csv/trips}. */
final class Races {
  private Races() {}

  static List<Race> all() {
    return Stream.of(
            CsvRaces.all(),
            LineRaces.all(),
            InterfaceRaces.all(),
            JsonRaces.all(),
            TextRaces.all(),
            XmlRaces.all(),
            FileRaces.all())
        .flatMap(List::stream)
        .toList();
  }

  static Race named(String name) {
    return all().stream().filter(race -> race.name().equals(name)).findFirst().orElseThrow();
  }
}
