package dev.beamext.io.formats.internal.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.beamext.io.formats.internal.text.Ascii;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.MalformedRecordException;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;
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

  /** What is buffered for a record whose end is not known. A longer one may be parsed twice. */
  private static final int LOOK_AHEAD = 1 << 14;

  /** A guess that fails costs a new parser, so this many records pass before the next. */
  private static final int PAUSE = 256;

  private final ByteInput in;
  private final boolean isUtf8;
  private final Set<String> prefixes = new LinkedHashSet<>();
  private @Nullable XMLStreamReader2 reader;
  private Feed feed = new Feed();
  private int parsed;

  /** How many bytes the parser has taken in advance, from the offset {@link #surplusStart} on. */
  private int surplus;

  private long surplusStart;
  private int paused;

  RecordParser(ByteInput in) {
    this.in = in;
    this.isUtf8 = in.charset().equals(UTF_8);
  }

  /**
   * Visits the record at the input's position with no search for its end, on the guess that it is
   * sound, short and readable as UTF-8, and that only white space parts it from the last one.
   *
   * @return its length; -1 leaves the record to {@link #parse}, which alone reports faults
   */
  int tryParse(Visitor visitor) throws IOException {
    if (paused > 0) {
      paused--;
      return -1;
    }
    paused = PAUSE;
    if (surplus > 0 && in.position() != surplusStart) {
      return -1;
    }
    in.request(Math.max(LOOK_AHEAD, surplus));
    byte[] bytes = in.buffer();
    int from = in.index();
    int end;
    try {
      int to = from + Math.min(in.limit() - from, in.maxRecordBytes());
      end = feed(bytes, from, to, !isUtf8, visitor);
    } catch (XMLStreamException | MalformedRecordException e) {
      return -1;
    }
    int next = end;
    while (next < feed.index() && Ascii.isSpace(bytes[next])) {
      next++;
    }
    surplus = feed.index() - next;
    surplusStart = in.position() + next - from;
    paused = 0;
    return end - from;
  }

  /** Visits the element in {@code bytes[from..to)}, which are in the input's charset. */
  void parse(byte[] bytes, int from, int to, Visitor visitor) throws IOException {
    reader = surplus > 0 ? null : reader;
    surplus = 0;
    if (isUtf8) {
      parseUtf8(bytes, from, to, visitor);
    } else {
      byte[] utf8 = in.text(bytes, from, to).getBytes(UTF_8);
      parseUtf8(utf8, 0, utf8.length, visitor);
    }
  }

  private void parseUtf8(byte[] bytes, int from, int to, Visitor visitor) throws IOException {
    for (int added = 0; added <= MAX_PREFIXES; added++) {
      try {
        feed(bytes, from, to, false, visitor);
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

  /** Visits the element at {@code from}, and returns its end. A parser that throws is dropped. */
  private int feed(byte[] bytes, int from, int to, boolean onlyAscii, Visitor visitor)
      throws IOException, XMLStreamException {
    XMLStreamReader2 current = reader == null || parsed > BYTES_PER_PARSER ? start() : reader;
    reader = null;
    feed.lend(bytes, from + surplus, to, onlyAscii);
    if (current.nextTag() != START_ELEMENT) {
      throw new XMLStreamException("an end tag closes no record");
    }
    visitor.visit(current);
    reader = current;
    int end = feed.indexOf(current.getLocationInfo().getEndingByteOffset());
    parsed += end - from;
    return end;
  }

  private XMLStreamReader2 start() throws XMLStreamException {
    StringBuilder root = new StringBuilder("<records");
    for (String prefix : prefixes) {
      root.append(" xmlns:")
          .append(prefix)
          .append("='" + UNSEEN_NAMESPACE)
          .append(prefix)
          .append('\'');
    }
    byte[] bytes = root.append('>').toString().getBytes(UTF_8);
    feed = new Feed();
    feed.lend(bytes, 0, bytes.length, false);
    parsed = 0;
    surplus = 0;
    XMLStreamReader2 started = (XMLStreamReader2) Parsers.open(feed);
    started.next();
    return started;
  }
}
