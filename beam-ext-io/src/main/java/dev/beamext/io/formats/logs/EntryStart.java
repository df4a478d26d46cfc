package dev.beamext.io.formats.logs;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The pattern of an entry's first line, and what can be known of it before any line is read. */
public final class EntryStart implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final Pattern GROUP = Pattern.compile("\\(\\?<([a-zA-Z][a-zA-Z0-9]*)>");

  /** The column that holds the whole entry. */
  static final String TEXT = "text";

  final Pattern pattern;

  /** The named groups, in the pattern's order. */
  final List<String> groups;

  /** The bytes with which no matching line starts, as a stack trace's tab usually is. */
  private final boolean[] ruledOut = new boolean[256];

  /** Throws {@code IllegalArgumentException} if the regex is not valid. */
  public EntryStart(String regex) {
    pattern = Pattern.compile(regex);
    groups = groupNames(regex);
    if (groups.contains(TEXT)) {
      throw new IllegalArgumentException(
          "The column \"text\" holds the whole entry; give the group another name");
    }
    for (char first = 0; first < 0x80; first++) {
      Matcher probe = pattern.matcher(String.valueOf(first));
      ruledOut[first] = !probe.lookingAt() && !probe.hitEnd();
    }
  }

  /** Java 11 cannot list a pattern's names, but a match can be asked about each candidate. */
  private static List<String> groupNames(String regex) {
    Matcher anything = Pattern.compile("|" + regex).matcher("");
    List<String> names = new ArrayList<>();
    for (Matcher found = GROUP.matcher(regex); found.find(); ) {
      if (!names.contains(found.group(1)) && hasGroup(anything, found.group(1))) {
        names.add(found.group(1));
      }
    }
    return List.copyOf(names);
  }

  private static boolean hasGroup(Matcher anything, String name) {
    try {
      return anything.lookingAt() && anything.start(name) < 0;
    } catch (IllegalArgumentException quotedOrInAClass) {
      return false;
    }
  }

  boolean rulesOut(byte first) {
    return ruledOut[first & 0xFF];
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
