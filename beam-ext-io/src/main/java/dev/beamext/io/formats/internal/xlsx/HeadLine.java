package dev.beamext.io.formats.internal.xlsx;

import dev.beamext.io.formats.internal.text.TableHead;
import java.util.ArrayList;
import java.util.List;

/** One of a sheet's first rows, padded to the width of them all as a CSV export would be. */
final class HeadLine implements TableHead.Line {
  private final List<String> cells;
  private final int filled;
  private final boolean followsBlank;

  private HeadLine(SheetRow row, int width, boolean followsBlank) {
    this.cells = row.texts(width);
    this.filled = row.values.size();
    this.followsBlank = followsBlank;
  }

  static List<HeadLine> of(Iterable<SheetRow> rows, int width) {
    List<HeadLine> lines = new ArrayList<>();
    int above = 0;
    for (SheetRow row : rows) {
      lines.add(new HeadLine(row, width, row.number > above + 1));
      above = row.number;
    }
    return lines;
  }

  @Override
  public int width() {
    return cells.size();
  }

  @Override
  public int filled() {
    return filled;
  }

  @Override
  public boolean followsBlank() {
    return followsBlank;
  }

  @Override
  public List<String> cells() {
    return cells;
  }
}
