package dev.beamext.bench.text;

import dev.beamext.bench.Contender;
import dev.beamext.bench.Contender.Role;
import dev.beamext.bench.data.ValueParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;

/** A regex on each line of a reader. The schema is the regex's groups in order, then the text. */
final class LogPeers {
  private final Pattern pattern;
  private final Schema schema;
  private final ValueParser[] parsers;

  LogPeers(String regex, Schema schema) {
    this.pattern = Pattern.compile(regex);
    this.schema = schema;
    this.parsers = ValueParser.of(schema);
  }

  List<Contender> all() {
    return List.of(
        new Contender("BufferedReader, usual", Role.USUAL, (file, out) -> read(file, false, out)),
        new Contender("BufferedReader, tuned", Role.TUNED, (file, out) -> read(file, true, out)));
  }

  /** The tuned one reuses its matcher, and parses values by hand. */
  private void read(Path file, boolean tuned, Consumer<Object> out) throws IOException {
    Row.Builder rows = Row.withSchema(schema);
    int text = parsers.length - 1;
    Matcher reused = pattern.matcher("");
    char[] scratch = new char[64];
    StringBuilder rest = new StringBuilder();
    Object[] values = null;
    try (BufferedReader reader = Files.newBufferedReader(file)) {
      while (true) {
        String line = reader.readLine();
        Matcher start = line == null ? null : tuned ? reused.reset(line) : pattern.matcher(line);
        if (start != null && !start.lookingAt()) {
          rest.append('\n').append(line);
          continue;
        }
        if (values != null) {
          values[text] = rest.isEmpty() ? values[text] : values[text] + rest.toString();
          rest.setLength(0);
          out.accept(rows.attachValues(values));
        }
        if (start == null) {
          return;
        }
        values = new Object[parsers.length];
        values[text] = line;
        for (int i = 0; i < text; i++) {
          String group = start.group(i + 1);
          values[i] = tuned ? parsers[i].tuned(group, scratch) : parsers[i].usual(group);
        }
      }
    }
  }
}
