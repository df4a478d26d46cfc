package dev.beamext.io.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.values.Row;
import org.jspecify.annotations.Nullable;

/** Says in words how some records differ from the expected ones. */
final class Comparison<T> {
  private static final int MAX_SHOWN = 200;

  private static final ClassValue<Boolean> HAS_EQUALS =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          try {
            return type.getMethod("equals", Object.class).getDeclaringClass() != Object.class;
          } catch (NoSuchMethodException e) {
            throw new LinkageError(e.toString(), e);
          }
        }
      };

  private final Coder<T> coder;

  Comparison(Coder<T> coder) {
    this.coder = coder;
  }

  /** The first difference; null if there is none. */
  @Nullable String difference(List<T> expected, List<T> actual) {
    List<Object> wanted = keys(expected);
    List<Object> got = keys(actual);
    int i = 0;
    while (i < wanted.size() && i < got.size() && wanted.get(i).equals(got.get(i))) {
      i++;
    }
    if (i == wanted.size() && i == got.size()) {
      return null;
    }
    if (i == got.size()) {
      return name(expected, i) + " is lost";
    }
    int earlier = wanted.subList(0, i).lastIndexOf(got.get(i));
    if (earlier >= 0 && got.size() > wanted.size()) {
      return name(expected, earlier) + " is doubled";
    }
    if (i == wanted.size() || (got.size() > wanted.size() && comesLater(wanted.get(i), got, i))) {
      return show(actual.get(i)) + " is read as record " + (i + 1) + ", but is not expected";
    }
    if (got.size() < wanted.size() && comesLater(got.get(i), wanted, i)) {
      return name(expected, i) + " is lost";
    }
    return name(expected, i) + " is read as " + show(actual.get(i));
  }

  private static boolean comesLater(Object key, List<Object> keys, int index) {
    return keys.subList(index + 1, keys.size()).contains(key);
  }

  private List<Object> keys(List<T> records) {
    return records.stream()
        .map(record -> HAS_EQUALS.get(record.getClass()) ? record : coder.structuralValue(record))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static String name(List<?> records, int index) {
    return "record " + (index + 1) + ", " + show(records.get(index)) + ",";
  }

  private static String show(Object record) {
    String text =
        record instanceof byte[]
            ? Arrays.toString((byte[]) record)
            : Objects.toString(record instanceof Row ? ((Row) record).getValues() : record);
    String start = text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : text;
    return "<" + start.replace("\r", "\\r").replace("\n", "\\n") + ">";
  }
}
