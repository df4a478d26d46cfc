package dev.beamext.examples.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RowFormat;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;

/** Labeled tab-separated values: lines of {@code label:value} fields with tabs between them. */
public final class Ltsv implements RowFormat {
  @Override
  public RowReader open(RecordInput in, Columns columns) throws IOException {
    in.useCharset(UTF_8);
    in.seekRange(Boundary.afterLineBreak());
    return () -> {
      while (in.tryClaim()) {
        String line = in.readLine();
        if (!line.isEmpty()) {
          setCells(line, columns);
          return true;
        }
      }
      return false;
    };
  }

  private static void setCells(String line, Columns columns) throws IOException {
    for (String field : line.split("\t", -1)) {
      int colon = field.indexOf(':');
      if (colon < 1) {
        columns.reject(null, "a field has no label.");
        return;
      }
      Cell cell = columns.cell(field.substring(0, colon));
      if (cell != null) {
        cell.setText(field.substring(colon + 1));
      }
    }
  }
}
