package dev.beamext.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The latest timings, kept under {@code target} so that races can be run a few at a time. */
final class Results {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Path file;
  private final List<Timing> timings = new ArrayList<>();

  Results(Path file) throws IOException {
    this.file = file;
    if (Files.exists(file)) {
      timings.addAll(List.of(JSON.readValue(file.toFile(), Timing[].class)));
    }
  }

  /** Replaces a race's timings as a whole, so that a ratio never spans two runs. */
  void replace(List<Timing> race) throws IOException {
    timings.removeIf(
        old -> old.race().equals(race.get(0).race()) && old.jdk() == race.get(0).jdk());
    timings.addAll(race);
    JSON.writeValue(file.toFile(), timings);
  }

  /** Each race's timings on one JDK, ours first, in the order of {@link Races}. */
  List<Standing> on(int jdk) {
    return Races.all().stream()
        .map(
            race ->
                timings.stream()
                    .filter(one -> one.race().equals(race.name()) && one.jdk() == jdk)
                    .toList())
        .filter(race -> !race.isEmpty())
        .map(Standing::new)
        .toList();
  }

  SortedSet<Integer> jdks() {
    return timings.stream().map(Timing::jdk).collect(Collectors.toCollection(TreeSet::new));
  }
}
