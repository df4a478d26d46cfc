package dev.beamext.io.formats.internal.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.MalformedRecordException;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Gives records to one parser, as the children of a made-up root that never ends.
 *
 * <p>A range does not see the elements around its records, which may declare prefixes. Only local
 * names matter, so the made-up root declares each prefix that the parser turns out to miss.
 */
final class RecordParser {
  /** Reads an element from its start to its end. It may be given the same record again. */
  interface Visitor {
    void visit(XMLStreamReader reader) throws IOException, XMLStreamException;
  }

  /** How the made-up namespace of a prefix from outside the record starts. */
  static final String UNSEEN_NAMESPACE = "prefix:";

  private static final Pattern UNBOUND = Pattern.compile("Unbound namespace prefix '([^']+)'");
  private static final int MAX_PREFIXES = 100;

  /** A parser keeps every name that it has seen, so it is replaced after this much input. */
  private static final int BYTES_PER_PARSER = 1 << 20;

  private final ByteInput in;

  private final boolean isUtf8;
  private final Feed feed = new Feed();
  private final Set<String> prefixes = new LinkedHashSet<>();
  private @Nullable XMLStreamReader reader;
  private int parsed;

  RecordParser(ByteInput in) {
    this.in = in;

    this.isUtf8 = in.charset().equals(UTF_8);
  }

  /** Visits the element in {@code bytes[from..to)}, which are in the input's charset. */
  void parse(byte[] bytes, int from, int to, Visitor visitor) throws IOException {
    if (isUtf8) {
      parseUtf8(bytes, from, to, visitor);
    } else {
      byte[] utf8 = in.text(bytes, from, to).getBytes(UTF_8);
      parseUtf8(utf8, 0, utf8.length, visitor);
    }
  }

  private void parseUtf8(byte[] bytes, int from, int to, Visitor visitor) throws IOException {
    for (int added = 0; added <= MAX_PREFIXES; added++) {
      XMLStreamReader current = reader;
      reader = null;
      try {
        current = current == null || parsed > BYTES_PER_PARSER ? start() : current;
        parsed += to - from;
        feed.set(bytes, from, to);
        current.next();
        visitor.visit(current);
        reader = current;
        return;
      } catch (XMLStreamException e) {
        if (added == 0 && prefixes.size() > MAX_PREFIXES) {
          prefixes.clear();
        }
        Matcher unbound = UNBOUND.matcher(Parsers.reason(e));
        if (!unbound.lookingAt() || unbound.group(1).equals("xmlns")) {
          if (isUtf8) {
            in.text(bytes, from, to); // A wrong charset is the likelier cause, and has a remedy.
          }
          throw new MalformedRecordException("the XML is not well-formed: " + Parsers.reason(e));
        }
        prefixes.add(unbound.group(1));
      }
    }
    throw in.failure("the record has more than " + MAX_PREFIXES + " prefixes from outside it.");
  }

  private XMLStreamReader start() throws XMLStreamException {
    StringBuilder root = new StringBuilder("<records");
    for (String prefix : prefixes) {
      root.append(" xmlns:")
          .append(prefix)
          .append("='" + UNSEEN_NAMESPACE)
          .append(prefix)
          .append('\'');
    }
    byte[] bytes = root.append('>').toString().getBytes(UTF_8);
    feed.set(bytes, 0, bytes.length);
    parsed = 0;
    XMLStreamReader started = Parsers.open(feed);
    started.next();
    return started;
  }

  /** Lends one record's bytes. The parser asks for more only if the record is broken. */
  private static final class Feed extends InputStream {
    private byte[] bytes = new byte[0];
    private int index;
    private int limit;

    void set(byte[] next, int from, int to) {
      bytes = next;
      index = from;
      limit = to;
    }

    @Override
    public int read() {
      return index < limit ? bytes[index++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int from, int count) {
      if (index == limit) {
        return -1;
      }
      int length = Math.min(count, limit - index);
      System.arraycopy(bytes, index, into, from, length);
      index += length;
      return length;
    }
  }
}
