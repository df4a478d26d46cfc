package dev.beamext.io.fuzz;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Logs;
import dev.beamext.io.formats.TextOracles;
import java.util.List;
import java.util.Optional;

/** Log entries, against the same regex on decoded lines. */
public final class LogsFuzzer {
  private static final List<String> PATTERNS =
      List.of(
          "(?<g>\\d+) ",
          "\\d(?<g>.*)$",
          "(?<g>\\w+)\\b",
          "(?<g>a)?(?!\\s)",
          "(?iu)(?<g>É|\\p{L}{2})",
          "(?<g>.)\\k<g>",
          "(?<g>\\X)\\R?",
          ".*?(?<=(?<g>[^a]))a\\Z");
  private static final List<Subject> SUBJECTS =
      PATTERNS.stream()
          .map(Logs::startingWith)
          .map(
              logs ->
                  new Subject(FormatIO.readRows(logs, SchemaText.parse("text:STRING,g:STRING"))))
          .toList();

  private LogsFuzzer() {}

  public static void fuzzerTestOneInput(FuzzedDataProvider data) throws Exception {
    int choice = data.consumeInt(0, PATTERNS.size() - 1);
    Subject.Input input = Subject.Input.of(data);
    Optional<List<Object>> read = SUBJECTS.get(choice).readAndCut(input);
    String regex = PATTERNS.get(choice);
    input
        .text()
        .map(text -> TextOracles.entries(text.lines().toList(), regex, List.of("g")))
        .ifPresent(rows -> Subject.assertSame(rows, TextOracles.plain(read.orElseThrow()), regex));
  }
}
