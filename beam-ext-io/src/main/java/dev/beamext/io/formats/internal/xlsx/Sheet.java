package dev.beamext.io.formats.internal.xlsx;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import dev.beamext.io.formats.internal.xlsx.Styles.Shows;
import dev.beamext.io.formats.internal.xlsx.Value.Kind;
import java.io.Closeable;
import java.io.IOException;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Streams the rows of a worksheet's XML. */
final class Sheet implements Closeable {
  /** Excel's own limit: column XFD. */
  private static final int MAX_COLUMNS = 16_384;

  final String name;
  private final Part part;
  private final List<String> strings;
  private final Styles styles;
  private final Serials serials;
  private int rowNumber;
  private int lastSize;
  private boolean ended;

  Sheet(String name, Part part, List<String> strings, Styles styles, Serials serials) {
    this.name = name;
    this.part = part;
    this.strings = strings;
    this.styles = styles;
    this.serials = serials;
  }

  /** The next row with a value, or null once the part has been read and checked to its end. */
  @Nullable SheetRow next() throws IOException {
    while (!ended && part.nextElement()) {
      if (part.is("row")) {
        String number = part.attribute("r");
        rowNumber = number.isEmpty() ? rowNumber + 1 : part.number(number);
        List<Value> values = readCells();
        if (!values.isEmpty()) {
          lastSize = values.size();
          return new SheetRow(rowNumber, values);
        }
      }
    }
    ended = true;
    return null;
  }

  private List<Value> readCells() throws IOException {
    List<Value> values = new ArrayList<>(lastSize);
    int column = -1;
    while (part.nextChild()) {
      if (!part.is("c")) {
        part.skip();
        continue;
      }
      column = columnOf(part.attribute("r"), column);
      Value value = readCell(column);
      if (value != null) {
        values.add(value);
      }
    }
    return values;
  }

  /** A cell without a reference follows the one before. */
  private int columnOf(String reference, int previous) throws IOException {
    int count = 0;
    for (int i = 0; i < reference.length() && reference.charAt(i) >= 'A' && i < 4; i++) {
      count = count * 26 + (reference.charAt(i) & 0x1F);
    }
    int column = count == 0 ? previous + 1 : count - 1;
    if (column <= previous || column >= MAX_COLUMNS) {
      throw part.failure(
          "the cell \"" + reference + "\" of row " + rowNumber + " is out of order or range.");
    }
    return column;
  }

  private @Nullable Value readCell(int column) throws IOException {
    String type = part.attribute("t");
    String style =
        type.isEmpty() || type.equals("n") || type.equals("d") ? part.attribute("s") : "";
    String stored = null;
    boolean formula = false;
    while (part.nextChild()) {
      if (part.is("v")) {
        stored = part.text();
      } else if (part.is("is")) {
        stored = Strings.rich(part);
        type = "inlineStr";
      } else {
        formula |= part.is("f");
        part.skip();
      }
    }
    if (stored != null && !stored.isEmpty()) {
      return decode(column, type, style, stored);
    }
    boolean emptyText = stored != null && (type.equals("str") || type.equals("inlineStr"));
    return formula && !emptyText
        ? new Value(
            column,
            Kind.FAULT,
            "has a formula with no saved value. Open the workbook in a spreadsheet and save it.")
        : null;
  }

  private @Nullable Value decode(int column, String type, String style, String stored)
      throws IOException {
    switch (type) {
      case "":
      case "n":
        return number(column, stored.trim(), shows(style));
      case "s":
        int index = part.number(stored);
        if (index >= strings.size()) {
          throw part.failure(
              "row " + rowNumber + " names a shared string that the workbook lacks.");
        }
        String shared = strings.get(index);
        return shared.isEmpty() ? null : new Value(column, Kind.TEXT, shared);
      case "b":
        return truth(column, stored);
      case "d":
        return time(column, IsoCells.read(stored, shows(style)));
      case "str":
        return new Value(column, Kind.TEXT, Strings.unescape(stored));
      default:
        return new Value(column, Kind.TEXT, stored);
    }
  }

  private Shows shows(String style) throws IOException {
    return styles.of(style.isEmpty() ? 0 : part.number(style));
  }

  private static Value truth(int column, String stored) {
    String text = stored.trim();
    boolean yes = text.equals("1") || text.equalsIgnoreCase("true");
    return yes || text.equals("0") || text.equalsIgnoreCase("false")
        ? new Value(column, Kind.BOOLEAN, yes)
        : new Value(column, Kind.TEXT, stored);
  }

  private static Value time(int column, Object time) {
    return new Value(column, time instanceof Temporal ? Kind.TIME : Kind.TEXT, time);
  }

  private @Nullable Value number(int column, String stored, Shows shows) {
    if (stored.isEmpty()) {
      return null;
    }
    Object time;
    try {
      time =
          shows == Shows.NUMBER ? null : serials.read(JavaDoubleParser.parseDouble(stored), shows);
    } catch (NumberFormatException e) {
      time = stored;
    }
    return time == null ? new Value(column, Kind.NUMBER, stored) : time(column, time);
  }

  @Override
  public void close() throws IOException {
    part.close();
  }
}
