package dev.beamext.io.formats.internal.logs;

import dev.beamext.io.formats.internal.text.Ascii;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Cell;
import java.io.IOException;
import java.util.regex.Matcher;

/**
 * Tries the pattern on the line at an input's position. It matches the line's ASCII start in place,
 * and decodes the line only if the pattern asks for more than that.
 */
final class LineMatcher {

  private final Matcher matcher;
  private final AsciiView view = new AsciiView();

  /** The line that was tried last. An entry's first line is tried while the one before is read. */
  private long position = -1;

  private int length;
  private boolean matches;
  private boolean decoded;

  LineMatcher(EntryStart start) {

    this.matcher = start.pattern.matcher("");
  }

  /** Whether the line starts an entry. It is left in the buffer, unread. */
  boolean startsEntry(ByteInput in) throws IOException {
    if (in.position() != position || in.index() + length > in.limit()) {
      int end = in.findLineEnd();
      position = in.position();
      length = end - in.index();
      matches = match(in, in.buffer(), in.index(), end);
    }
    return matches;
  }

  private boolean match(ByteInput in, byte[] bytes, int from, int to) throws IOException {

    try {
      int asciiEnd = Ascii.end(bytes, from, to);
      boolean found = matcher.reset(view.of(bytes, from, asciiEnd)).lookingAt();
      decoded = asciiEnd < to && matcher.hitEnd();
      return decoded
          ? matcher.reset(new String(bytes, from, to - from, in.charset())).lookingAt()
          : found;
    } catch (StackOverflowError e) {
      throw in.failure(
          "the pattern overflows the stack on a line of "
              + (to - from)
              + " bytes. Repeat a class, as in [ab]*, or make the repeat possessive, as in (a|b)*+.");
    }
  }

  /** Moves over the line that was tried, and returns where its text ends. */
  long skipLine(ByteInput in) throws IOException {
    in.setIndex(in.index() + length);
    in.skipLineBreak();
    return position + length;
  }

  /** Sets a group of the line that has just matched, if it took part in the match. */
  void setGroup(ByteInput in, int group, Cell cell) throws IOException {
    int from = matcher.start(group);
    if (from < 0) {
      return;
    }
    int line = in.index();
    if (!decoded) {
      cell.setText(in.buffer(), line + from, line + matcher.end(group));
      return;
    }
    String text = matcher.group(group);
    if (text.indexOf('\uFFFD') >= 0) {
      // This throws unless the file really holds that character.
      in.text(in.buffer(), line, line + length);
    }
    cell.setText(text);
  }
}
