package dev.beamext.io.formats;

import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded JSON, sound and damaged, that is dense in what misleads a scanner. */
final class JsonSamples {
  private static final List<String> TEXT =
      List.of(
          ",",
          ",",
          "[",
          "]",
          "{",
          "}",
          ":",
          " ",
          "1",
          "e",
          "x",
          "\\\"",
          "\\\\",
          "\\n",
          "\\/",
          "é",
          "👍",
          "\\u00e9",
          "\\u0041",
          "\\u20AC",
          "\\ud83d\\uDE39",
          "},{",
          "plain words in a row");
  private static final List<String> SCALARS =
      List.of(
          "0",
          "-0",
          "7",
          "-12",
          "1.5",
          "0.125",
          "-1.0e-3",
          "2E+2",
          "1e5",
          "12345678",
          "123456789",
          "123456789012345678901234567890",
          "0.1234567890123456789",
          "true",
          "false",
          "null");
  private static final List<String> DAMAGE =
      List.of(
          "", "", "\"", "\\", ",", ":", "[", "]", "{", "}", "0", "-", "+", ".", "e", "E", " ", "\t",
          "u", "T", "\u0001", "\u007f", "/", "'", "é", "null", "\f");

  final Random random;

  JsonSamples(long seed) {
    random = new Random(seed);
  }

  <T> T pick(List<T> from) {
    return from.get(random.nextInt(from.size()));
  }

  String string() {
    return Stream.generate(() -> pick(TEXT))
        .limit(random.nextInt(5))
        .collect(Collectors.joining("", "\"", "\""));
  }

  String number() {
    return pick(SCALARS.subList(0, SCALARS.indexOf("true")));
  }

  /** Any value, with one of {@code spaces} between its tokens. */
  String value(int depth, List<String> spaces) {
    int kind = random.nextInt(depth == 0 ? 2 : 5);
    if (kind < 2) {
      return kind == 0 ? string() : pick(SCALARS);
    }
    StringJoiner items =
        kind == 2 ? new StringJoiner(",", "[", "]") : new StringJoiner(",", "{", "}");
    for (int i = random.nextInt(4); i > 0; i--) {
      String name = kind == 2 ? "" : "\"" + i + string().substring(1) + pick(spaces) + ":";
      items.add(pick(spaces) + name + pick(spaces) + value(depth - 1, spaces) + pick(spaces));
    }
    return items.toString();
  }

  /** The text with one character added, replaced or removed, or with its end cut off. */
  String damage(String text) {
    int at = text.offsetByCodePoints(0, random.nextInt(text.codePointCount(0, text.length())));
    int rest = random.nextBoolean() ? at : text.offsetByCodePoints(at, 1);
    return text.substring(0, at)
        + (random.nextInt(10) == 0 ? "" : pick(DAMAGE) + text.substring(rest));
  }
}
