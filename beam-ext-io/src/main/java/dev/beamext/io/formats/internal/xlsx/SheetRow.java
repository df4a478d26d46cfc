package dev.beamext.io.formats.internal.xlsx;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/** A row of a sheet that is not empty. */
final class SheetRow {
  /** As the sheet shows it, from 1. */
  final int number;

  /** From left to right. */
  final List<Value> values;

  SheetRow(int number, List<Value> values) {
    this.number = number;
    this.values = values;
  }

  int width() {
    return values.get(values.size() - 1).column + 1;
  }

  /** The first {@code width} cells, which must take in every value. */
  List<String> texts(int width) {
    List<String> texts = new ArrayList<>(Collections.nCopies(width, ""));
    values.forEach(value -> texts.set(value.column, value.text()));
    return texts;
  }

  /** An object from each cell's reference to its text. */
  String toJson() {
    StringJoiner json = new StringJoiner(",", "{", "}");
    for (Value value : values) {
      String text = new String(JsonStringEncoder.getInstance().quoteAsString(value.text()));
      json.add('"' + reference(value) + "\":\"" + text + '"');
    }
    return json.toString();
  }

  /** Such as {@code AB12}. */
  String reference(Value value) {
    StringBuilder letters = new StringBuilder();
    for (int rest = value.column; rest >= 0; rest = rest / 26 - 1) {
      letters.append((char) ('A' + rest % 26));
    }
    return letters.reverse().append(number).toString();
  }
}
