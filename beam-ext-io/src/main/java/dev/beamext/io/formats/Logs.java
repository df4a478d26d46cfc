package dev.beamext.io.formats;

import com.google.auto.value.AutoValue;
import dev.beamext.io.formats.internal.logs.EntryStart;
import dev.beamext.io.formats.internal.logs.LogReader;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RowFormat;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;
import java.nio.charset.Charset;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;

/**
 * Log entries: a line that matches a pattern, with the lines after it, such as a stack trace.
 *
 * <pre>{@code
 * Logs logs = Logs.startingWith("(?<at>\\d{4}-\\S+) (?<level>[A-Z]+) ");
 * p.apply(FormatIO.readRows(logs, schema).from("logs/*.log"));
 * }</pre>
 *
 * <p>The columns are {@code text}, which is the entry's lines joined by LF without the empty ones
 * at its end, and the pattern's named groups. Lines before the first match are an entry of their
 * own, whose groups are null.
 */
@AutoValue
public abstract class Logs implements RowFormat, HasDisplayData {
  private static final long serialVersionUID = 1L;

  Logs() {}

  abstract EntryStart start();

  abstract String charset();

  abstract int skipLines();

  /** UTF-8 entries that start at each line whose beginning matches this Java regex. */
  public static Logs startingWith(String regex) {
    return new AutoValue_Logs(new EntryStart(Options.notEmpty("pattern", regex)), "UTF-8", 0);
  }

  /** The files' charset. A byte order mark overrules it. */
  public Logs withCharset(Charset charset) {
    return new AutoValue_Logs(start(), charset.name(), skipLines());
  }

  /** Skips so many lines at the top of each file, empty ones included. */
  public Logs withSkipLines(int lines) {
    return new AutoValue_Logs(start(), charset(), Options.count("skipLines", lines));
  }

  @Override
  public RowReader open(RecordInput in, Columns columns) throws IOException {
    in.useCharset(Charset.forName(charset()));
    in.skipLines(skipLines());
    return LogReader.open(in, columns, start());
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder
        .add(DisplayData.item("recordStart", start().toString()))
        .add(DisplayData.item("charset", charset()))
        .addIfNotDefault(DisplayData.item("skipLines", skipLines()), 0);
  }
}
