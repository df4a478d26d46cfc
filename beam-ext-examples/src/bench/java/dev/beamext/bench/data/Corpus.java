package dev.beamext.bench.data;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.beamext.bench.Race;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Public files, repeated to the usual size. Their races are left out where they are absent. */
public final class Corpus {
  private static final Path FOLDER = Path.of("../../shared/corpus");

  private Corpus() {}

  public static List<Race> ifPresent(Race... races) {
    return Files.exists(FOLDER) ? List.of(races) : List.of();
  }

  /** The file with what the regex's group matches repeated. */
  public static Callable<Path> repeated(String name, String body) {
    return () -> {
      String text = Files.readString(FOLDER.resolve(name), ISO_8859_1);
      String lineBreak = text.contains("\r\n") ? "\r\n" : "\n";
      Matcher part =
          Pattern.compile(body, Pattern.DOTALL)
              .matcher(text.endsWith("\n") ? text : text + lineBreak);
      if (!part.matches()) {
        throw new IllegalStateException(name + " does not match " + body);
      }
      return Inputs.text(
          name.replace('/', '-'),
          Inputs.USUAL,
          ISO_8859_1,
          part.group().substring(0, part.start(1)),
          () -> part.group(1),
          part.group().substring(part.end(1)));
    };
  }
}
