package dev.beamext.bench.text;

import com.univocity.parsers.fixed.FixedWidthFields;
import com.univocity.parsers.fixed.FixedWidthParser;
import com.univocity.parsers.fixed.FixedWidthParserSettings;
import dev.beamext.bench.Contender;
import dev.beamext.bench.Contender.Role;
import dev.beamext.bench.data.ValueParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;

/** univocity, and a hand-written loop, reading fixed-width lines into Beam rows. */
final class FixedPeers {
  private final Schema schema;
  private final int[] widths;
  private final ValueParser[] parsers;

  FixedPeers(Schema schema, int[] widths) {
    this.schema = schema;
    this.widths = widths;
    this.parsers = ValueParser.of(schema);
  }

  List<Contender> all() {
    return List.of(
        new Contender("univocity, usual", Role.USUAL, (file, out) -> univocity(file, false, out)),
        new Contender("univocity, tuned", Role.TUNED, (file, out) -> univocity(file, true, out)),
        new Contender("BufferedReader, tuned", Role.TUNED, this::byHand));
  }

  private void univocity(Path file, boolean tuned, Consumer<Object> out) throws IOException {
    FixedWidthParserSettings settings = new FixedWidthParserSettings(new FixedWidthFields(widths));
    settings.setLineSeparatorDetectionEnabled(true);
    // Each contender gets one thread.
    settings.setReadInputOnSeparateThread(false);
    Row.Builder rows = Row.withSchema(schema);
    char[] scratch = new char[64];
    try (Reader text = Files.newBufferedReader(file)) {
      for (String[] cells : new FixedWidthParser(settings).iterate(text)) {
        Object[] values = new Object[widths.length];
        for (int i = 0; i < values.length; i++) {
          values[i] = tuned ? parsers[i].tuned(cells[i], scratch) : parsers[i].usual(cells[i]);
        }
        out.accept(rows.attachValues(values));
      }
    }
  }

  private void byHand(Path file, Consumer<Object> out) throws IOException {
    Row.Builder rows = Row.withSchema(schema);
    char[] chars = new char[1024];
    try (BufferedReader reader = Files.newBufferedReader(file)) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        line.getChars(0, line.length(), chars, 0);
        Object[] values = new Object[widths.length];
        int edge = 0;
        for (int i = 0; i < values.length; i++) {
          int from = edge;
          edge += widths[i];
          int to = edge;
          while (from < to && chars[from] == ' ') {
            from++;
          }
          while (from < to && chars[to - 1] == ' ') {
            to--;
          }
          values[i] = parsers[i].tuned(chars, from, to - from);
        }
        out.accept(rows.attachValues(values));
      }
    }
  }
}
