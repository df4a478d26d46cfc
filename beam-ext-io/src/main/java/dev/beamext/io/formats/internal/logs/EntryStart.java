package dev.beamext.io.formats.internal.logs;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The pattern of an entry's first line, and its named groups. */
public final class EntryStart implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final Pattern GROUP = Pattern.compile("\\(\\?<([a-zA-Z][a-zA-Z0-9]*)>");

  /** The column that holds the whole entry. */
  static final String TEXT = "text";

  final Pattern pattern;

  /** Each named group's number, in the pattern's order. */
  final Map<String, Integer> groups = new LinkedHashMap<>();

  /** Throws {@code IllegalArgumentException} if the regex is not valid. */
  public EntryStart(String regex) {
    pattern = Pattern.compile(regex);
    for (Matcher found = GROUP.matcher(regex); found.find(); ) {
      int number = numberOfLastGroup(regex.substring(0, found.end()), found.group(1));
      if (number > 0) {
        groups.putIfAbsent(found.group(1), number);
      }
    }
    if (groups.containsKey(TEXT)) {
      throw new IllegalArgumentException(
          "The column \"text\" holds the whole entry; give the group another name");
    }
  }

  /**
   * The number of the group whose opening ends this start of the regex; -1 if that is no group, but
   * quoted or in a class. Java 11 can neither list nor number names, so the start is closed with as
   * many brackets as it takes, and compiled.
   */
  private static int numberOfLastGroup(String start, String name) {
    long opened = start.chars().filter(c -> c == '(').count();
    for (int closed = 1; closed <= opened; closed++) {
      try {
        Matcher probe = Pattern.compile("|" + start + ")".repeat(closed)).matcher("");
        if (probe.lookingAt() && probe.group(name) == null) {
          return probe.groupCount();
        }
      } catch (IllegalArgumentException unbalancedOrNoGroup) {
        // Try one bracket more.
      }
    }
    return -1;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof EntryStart && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** The regex. */
  @Override
  public String toString() {
    return pattern.pattern();
  }
}
