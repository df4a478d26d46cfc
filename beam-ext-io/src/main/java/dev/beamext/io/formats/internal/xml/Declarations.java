package dev.beamext.io.formats.internal.xml;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text entities and attributes that a document's own DOCTYPE declares. */
final class Declarations {
  /** One attribute of one element. */
  static final class Attribute {
    /** Whether its type is other than CDATA, so that its white space is collapsed. */
    final boolean tokens;

    /** Its default as written, in quotes. */
    final @Nullable String fallback;

    Attribute(boolean tokens, @Nullable String fallback) {
      this.tokens = tokens;
      this.fallback = fallback;
    }
  }

  static final String QUOTED = "(\"[^\"]*+\"|'[^']*+')";

  private static final Set<String> PREDEFINED = Set.of("lt", "gt", "amp", "apos", "quot");
  private static final Pattern ENTITY = Pattern.compile("<!ENTITY\\s++([^\\s%]++)\\s++" + QUOTED);
  private static final Pattern LIST = Pattern.compile("<!ATTLIST\\s++(\\S++)");
  private static final Pattern ATTRIBUTE =
      Pattern.compile(
          "\\G\\s++(\\S++)\\s++((?:NOTATION\\s++)?\\([^)]*+\\)|\\w++)\\s++"
              + "(?:#REQUIRED|#IMPLIED|(?:#FIXED\\s++)?"
              + QUOTED
              + ")");
  private static final Pattern CHARACTER =
      Pattern.compile("&#(?:x0*(\\p{XDigit}{1,6})|0*(\\d{1,7}));");

  private final Map<String, String> entities = new HashMap<>();
  private final Map<String, Map<String, Attribute>> attributes = new HashMap<>();
  private boolean changeRecords;
  private boolean closed;

  /** Takes one declaration, without its closing bracket. Of two for one name, the first holds. */
  void add(String declaration) {
    if (closed) {
      return;
    }
    String text = declaration.replaceAll("\r\n?", "\n");
    Matcher entity = ENTITY.matcher(text);
    Matcher list = LIST.matcher(text);
    if (entity.lookingAt() && !PREDEFINED.contains(entity.group(1))) {
      String value = entity.group(2).substring(1, entity.group(2).length() - 1);
      entities.putIfAbsent(
          entity.group(1), CHARACTER.matcher(value).replaceAll(Declarations::character));
      changeRecords = true;
    } else if (list.lookingAt()) {
      Matcher one = ATTRIBUTE.matcher(text.substring(list.end()));
      while (one.find()) {
        Attribute attribute = new Attribute(!one.group(2).equals("CDATA"), one.group(3));
        attributes
            .computeIfAbsent(list.group(1), element -> new LinkedHashMap<>())
            .putIfAbsent(one.group(1), attribute);
        changeRecords |= attribute.tokens || attribute.fallback != null;
      }
    }
  }

  /** A reference to no character is left for the parser to refuse. */
  private static String character(MatchResult reference) {
    String hex = reference.group(1);
    int code = hex != null ? Integer.parseInt(hex, 16) : Integer.parseInt(reference.group(2));
    boolean valid =
        Character.isValidCodePoint(code) && Character.getType(code) != Character.SURROGATE;
    return Matcher.quoteReplacement(valid ? Character.toString(code) : reference.group());
  }

  /** Takes no more: an unread parameter entity may overrule what follows it (XML 1.0, 5.1). */
  void close() {
    closed = true;
  }

  boolean changeRecords() {
    return changeRecords;
  }

  @Nullable String entity(String name) {
    return entities.get(name);
  }

  Map<String, Attribute> attributesOf(String element) {
    return attributes.getOrDefault(element, Map.of());
  }
}
