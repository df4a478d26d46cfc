package dev.beamext.io.formats.internal.json;

import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.Fields;
import dev.beamext.io.spi.MalformedRecordException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Parses one value in the input's buffer, straight into cells. A value without a cell is checked
 * just as strictly, but not decoded. Each method takes the index of a first byte, and returns the
 * one after the last.
 */
final class Parser {
  final Keys keys = new Keys();

  /** What makes the record bad although its syntax is right. */
  @Nullable MalformedRecordException bad;

  private final ByteInput in;
  private final boolean spansLines;
  private final Rewriter rewriter;
  private final Key root = Key.root();

  /** A line break before this index is white space. */
  private int breaksUntil;

  private int depth;
  private long objects;

  /** Whether there has been white space since this was last cleared. */
  private boolean spaced;

  Parser(ByteInput in, boolean spansLines) {
    this.in = in;
    this.spansLines = spansLines;
    this.rewriter = new Rewriter(in);
  }

  private void start() {
    breaksUntil = spansLines ? in.limit() : 0;
    depth = 0;
    bad = null;
  }

  /** Checks the value at the input's position. */
  int check() throws IOException, SyntaxFault {
    start();
    spaced = false;
    return value(in.buffer(), in.index(), null, root);
  }

  /**
   * The text of the value that has just been checked; null if that makes the record {@link #bad}.
   */
  @Nullable String text(int end, boolean compact) {
    return text(in.buffer(), in.index(), end, compact, root);
  }

  /** Reads the object at the input's position. */
  int row(Fields fields) throws IOException, SyntaxFault {
    byte first = in.buffer()[in.index()];
    if (first == '{') {
      start();
      return object(in.buffer(), in.index(), fields, root);
    }
    int end = check();
    refuse(
        root,
        "the record is "
            + (first == '[' ? "an array" : first == 'n' ? "null" : "a single value")
            + ", and only an object can be a row. asText() reads any value.");
    return end;
  }

  /** Reads the name at the input's position, and moves over it. */
  String name() throws IOException, SyntaxFault {
    Key key = findKey(in.buffer(), in.index(), root);
    in.setIndex(in.index() + key.length);
    return key.name;
  }

  private int value(byte[] bytes, int from, @Nullable Cell cell, Key place)
      throws IOException, SyntaxFault {
    byte first = bytes[from];
    if (first == '"') {
      return string(bytes, from + 1, cell, place);
    }
    if (first <= '9') {
      int end = Tokens.endOfNumber(bytes, from);
      if (cell != null) {
        cell.setNumber(bytes, from, end);
      }
      return end;
    }
    return (first | 0x20) == '{' ? nested(bytes, from, cell, place) : literal(bytes, from, cell);
  }

  private int string(byte[] bytes, int content, @Nullable Cell cell, Key place)
      throws IOException, SyntaxFault {
    int end = Tokens.endOfPlainText(bytes, content);
    if (bytes[end] != '"') {
      return escapedString(bytes, content, end, cell, place);
    }
    if (cell != null) {
      cell.setText(bytes, content, end);
    }
    return end + 1;
  }

  private int escapedString(byte[] bytes, int content, int plainEnd, @Nullable Cell cell, Key place)
      throws IOException, SyntaxFault {
    int end = rewriter.unescape(bytes, content, plainEnd);
    try {
      if (cell != null) {
        cell.setText(rewriter.text());
      }
    } catch (MalformedRecordException e) {
      refuse(place, e.reason());
    }
    return end + 1;
  }

  private static int literal(byte[] bytes, int from, @Nullable Cell cell)
      throws IOException, SyntaxFault {
    // A cell is null until it is set.
    if (bytes[from] == 'n') {
      return Tokens.endOfLiteral(bytes, from, Tokens.NULL, 4);
    }
    boolean value = bytes[from] == 't';
    int end = Tokens.endOfLiteral(bytes, from, value ? Tokens.TRUE : Tokens.FALSE, value ? 4 : 5);
    if (cell != null) {
      cell.setBoolean(value);
    }
    return end;
  }

  private int nested(byte[] bytes, int from, @Nullable Cell cell, Key place)
      throws IOException, SyntaxFault {
    if (cell != null && cell.shape() == Cell.Shape.TEXT) {
      spaced = false;
      int end = nested(bytes, from, null, place);
      String json = text(bytes, from, end, true, place);
      if (json != null) {
        cell.setText(json);
      }
      return end;
    }
    if (bytes[from] == '{') {
      return object(bytes, from, cell == null ? null : cell.setObject(), place);
    }
    if (cell != null) {
      cell.setList();
    }
    return list(bytes, from, cell, place);
  }

  private @Nullable String text(byte[] bytes, int from, int to, boolean compact, Key place) {
    try {
      if (!compact || !spaced) {
        return in.text(bytes, from, to);
      }
      rewriter.compact(bytes, from, to);
      return rewriter.text();
    } catch (MalformedRecordException e) {
      refuse(place, e.reason());
      return null;
    }
  }

  private int list(byte[] bytes, int from, @Nullable Cell list, Key place)
      throws IOException, SyntaxFault {
    int i = enter(bytes, from);
    if (bytes[i] != ']') {
      while (true) {
        i = skipSpace(bytes, value(bytes, i, list == null ? null : list.addElement(), place));
        if (bytes[i] != ',') {
          break;
        }
        i = skipSpace(bytes, i + 1);
      }
    }
    return leave(bytes, i, ']');
  }

  private int object(byte[] bytes, int from, @Nullable Fields fields, Key place)
      throws IOException, SyntaxFault {
    int i = enter(bytes, from);
    if (bytes[i] != '}') {
      long object = ++objects;
      Key previous = null;
      Key expected = place.first;
      while (true) {
        Cell cell = null;
        Key key = place;
        if (fields == null) {
          i = string(bytes, openName(bytes, i), null, place);
        } else {
          key =
              expected != null && expected.isAt(bytes, i)
                  ? expected
                  : learnKey(bytes, i, place, previous);
          cell = cell(fields, key, object);
          i += key.length;
          previous = key;
          expected = key.next;
        }
        i = value(bytes, skipColon(bytes, i), cell, key);
        if (bytes[i] != ',') {
          i = skipSpace(bytes, i);
          if (bytes[i] != ',') {
            break;
          }
        }
        i = skipSpace(bytes, i + 1);
      }
    }
    return leave(bytes, i, '}');
  }

  private @Nullable Cell cell(Fields fields, Key key, long object) {
    // Left to itself, the column layer takes a repeated name as a list's next element.
    if (key.takenIn == object) {
      refuse(key, "the record has two values for it.");
      return null;
    }
    Cell cell = fields.cell(key.name);
    if (cell != null) {
      key.takenIn = object;
    }
    return cell;
  }

  /** Finds a key that was not the expected one, and expects it the next time. */
  private Key learnKey(byte[] bytes, int from, Key place, @Nullable Key previous)
      throws SyntaxFault {
    Key key = findKey(bytes, from, place);
    if (key.kept && previous == null) {
      place.first = key;
    } else if (key.kept && previous != null) {
      previous.next = key;
    }
    return key;
  }

  private Key findKey(byte[] bytes, int from, Key place) throws SyntaxFault {
    int content = openName(bytes, from);
    int plainEnd = Tokens.endOfPlainText(bytes, content);
    boolean plain = bytes[plainEnd] == '"';
    int end = 1 + (plain ? plainEnd : rewriter.unescape(bytes, content, plainEnd));
    int hash = Keys.hash(place, bytes, from, end);
    Key key = keys.find(place, hash, bytes, from);
    if (key != null) {
      return key;
    }
    try {
      String name = plain ? in.text(bytes, content, plainEnd) : rewriter.text();
      key = new Key(place, name, hash, bytes, from, end - from);
      if (place.kept) {
        keys.offer(key);
      }
      return key;
    } catch (MalformedRecordException e) {
      refuse(place, "in a name, " + e.reason());
      return new Key(place, "", hash, bytes, from, end - from);
    }
  }

  private static int openName(byte[] bytes, int from) throws SyntaxFault {
    if (bytes[from] != '"') {
      throw SyntaxFault.expected("a name in double quotes", from);
    }
    return from + 1;
  }

  private int skipColon(byte[] bytes, int from) throws SyntaxFault {
    int i = from;
    if (bytes[i] != ':') {
      i = skipSpace(bytes, i);
      if (bytes[i] != ':') {
        throw SyntaxFault.expected("a colon", i);
      }
    }
    return skipSpace(bytes, i + 1);
  }

  private int enter(byte[] bytes, int bracket) throws SyntaxFault {
    if (++depth > Columns.MAX_DEPTH) {
      throw SyntaxFault.tooDeep(bracket);
    }
    return skipSpace(bytes, bracket + 1);
  }

  private int leave(byte[] bytes, int index, char bracket) throws SyntaxFault {
    if (bytes[index] != bracket) {
      throw SyntaxFault.expected("a comma or " + bracket, index);
    }
    depth--;
    return index + 1;
  }

  private int skipSpace(byte[] bytes, int from) {
    return bytes[from] > ' ' ? from : skipSomeSpace(bytes, from);
  }

  private int skipSomeSpace(byte[] bytes, int from) {
    spaced = true;
    int i = Tokens.endOfBlanks(bytes, from);
    while (i < breaksUntil && Bytes.isLineBreak(bytes[i])) {
      i = Tokens.endOfBlanks(bytes, i + 1);
    }
    return i;
  }

  private void refuse(Key place, String reason) {
    if (bad == null) {
      bad = new MalformedRecordException(place.path(), reason);
    }
  }
}
