package dev.beamext.io.internal.columns;

import java.util.HashMap;
import java.util.Map;
import org.apache.beam.sdk.schemas.Schema;

/** Finds the schema's field for a name in a file. */
final class NameIndex {
  static final int NONE = -1;

  /** A name that is like several fields, and exactly none. */
  static final int SEVERAL = -2;

  private final Map<String, Integer> exact = new HashMap<>();
  private final Map<String, Integer> aliased = new HashMap<>();
  private final Map<String, Integer> loose = new HashMap<>();

  NameIndex(Schema schema, Map<String, String> aliases) {
    for (int i = 0; i < schema.getFieldCount(); i++) {
      String name = schema.nameOf(i);
      exact.put(name, i);
      if (!FileColumns.isReserved(name)) {
        addLoose(name, i);
      }
    }
    aliases.forEach(
        (alias, name) -> {
          aliased.put(alias, schema.indexOf(name));
          addLoose(alias, schema.indexOf(name));
        });
  }

  private void addLoose(String name, int field) {
    loose.merge(Names.fold(name), field, (one, other) -> one.equals(other) ? one : SEVERAL);
  }

  int fieldOf(String name) {
    Integer field = exact.getOrDefault(name, aliased.get(name));
    return field != null ? field : loose.getOrDefault(Names.fold(name), NONE);
  }

  /** Of two names for one field, the one of higher rank wins. */
  int rankOf(String name) {
    return exact.containsKey(name) ? 2 : aliased.containsKey(name) ? 1 : 0;
  }
}
