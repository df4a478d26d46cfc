package dev.beamext.io.formats.internal.xml;

import dev.beamext.io.formats.internal.xml.Declarations.Attribute;
import dev.beamext.io.spi.MalformedRecordException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a DOCTYPE's entities and attribute defaults into one record, as the parser knows neither.
 * What is not well-formed stays so, for the parser to refuse.
 */
final class Expansion {
  private static final int MAX_ADDED = 1 << 20;
  private static final int MAX_DEPTH = 32;

  private static final Pattern REFERENCE = Pattern.compile("&([^\\s#&;<]++);");
  private static final Pattern SECTION_OR_TAG =
      Pattern.compile(
          "<!--.*?(?:-->|\\z)|<!\\[CDATA\\[.*?(?:]]>|\\z)|<\\?.*?(?:\\?>|\\z)|<([^\\s/<>]++)",
          Pattern.DOTALL);
  private static final Pattern ATTRIBUTE =
      Pattern.compile("\\s++([^\\s=<>]++)\\s*+=\\s*+" + Declarations.QUOTED);

  private final Declarations declared;
  private final String record;
  private final StringBuilder out = new StringBuilder();
  private long added;

  private Expansion(Declarations declared, String record) {
    this.declared = declared;
    this.record = record;
  }

  static String of(String record, Declarations declared) throws MalformedRecordException {
    return new Expansion(declared, record).write();
  }

  private String write() throws MalformedRecordException {
    Matcher markup = SECTION_OR_TAG.matcher(record);
    int done = 0;
    while (markup.find(done)) {
      out.append(expand(record.substring(done, markup.start()), false, 0)).append(markup.group());
      done = markup.group(1) == null ? markup.end() : attributes(markup.group(1), markup.end());
    }
    return out.append(expand(record.substring(done), false, 0)).toString();
  }

  /** Writes the attributes of the tag whose name ends at {@code from}, and returns their end. */
  private int attributes(String element, int from) throws MalformedRecordException {
    Map<String, Attribute> absent = new LinkedHashMap<>(declared.attributesOf(element));
    Matcher given = ATTRIBUTE.matcher(record);
    int end = from;
    for (; given.region(end, record.length()).lookingAt(); end = given.end()) {
      Attribute attribute = absent.remove(given.group(1));
      attribute(given.group(1), given.group(2), attribute != null && attribute.tokens);
    }
    for (Map.Entry<String, Attribute> entry : absent.entrySet()) {
      String fallback = entry.getValue().fallback;
      if (fallback != null) {
        count(entry.getKey().length() + fallback.length(), 0);
        attribute(entry.getKey(), fallback, entry.getValue().tokens);
      }
    }
    return end;
  }

  private void attribute(String name, String quoted, boolean tokens)
      throws MalformedRecordException {
    String value = expand(quoted.substring(1, quoted.length() - 1), true, 0).replace("'", "&apos;");
    out.append(' ').append(name).append("='");
    out.append(tokens ? value.trim().replaceAll("\\s+", " ") : value).append('\'');
  }

  private String expand(String text, boolean inAttribute, int depth)
      throws MalformedRecordException {
    StringBuilder expanded = new StringBuilder();
    Matcher reference = REFERENCE.matcher(text);
    int done = 0;
    while (reference.find()) {
      String value = declared.entity(reference.group(1));
      if (value != null) {
        count(value.length(), depth);
        // A carriage return here came from a character reference, and is no line end.
        String kept = value.replace("\r", inAttribute ? " " : "&#13;");
        expanded.append(text, done, reference.start()).append(expand(kept, inAttribute, depth + 1));
        done = reference.end();
      }
    }
    return expanded.append(text, done, text.length()).toString();
  }

  private void count(int length, int depth) throws MalformedRecordException {
    added += length;
    if (added > MAX_ADDED || depth >= MAX_DEPTH) {
      throw new MalformedRecordException(
          "the DOCTYPE's entities and defaults add more than "
              + MAX_ADDED
              + " characters to the record, or refer to each other more than "
              + MAX_DEPTH
              + " deep.");
    }
  }
}
