package dev.beamext.io.formats.internal.xml;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Cell;
import java.io.IOException;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The text between two tags. Short ASCII is held as bytes, which a cell reads with no string. */
public final class Text {
  private static final int SHORT = 48;

  private final byte[] ascii = new byte[SHORT + ByteInput.PADDING];
  private int length;

  /** The first piece of other text, and all of it if more pieces follow. */
  private @Nullable String first;

  private @Nullable StringBuilder joined;

  /** Reads up to the next tag, and returns whether that starts an element. */
  public boolean read(XMLStreamReader reader) throws XMLStreamException {
    length = 0;
    first = null;
    joined = null;
    while (true) {
      int event = Parsers.next(reader);
      if (event == START_ELEMENT || event == END_ELEMENT) {
        return event == START_ELEMENT;
      }
      if (event == CHARACTERS || event == CDATA) {
        append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
      }
    }
  }

  private void append(char[] chars, int from, int count) {
    if (joined != null) {
      joined.append(chars, from, count);
    } else if (!isEmpty()) {
      joined = new StringBuilder(toString()).append(chars, from, count);
    } else if (count > SHORT || !narrow(chars, from, count)) {
      first = new String(chars, from, count);
    }
  }

  private boolean narrow(char[] chars, int from, int count) {
    int bits = 0;
    for (int i = 0; i < count; i++) {
      bits |= chars[from + i];
      ascii[i] = (byte) chars[from + i];
    }
    ascii[count] = '\n';
    length = bits < 0x80 ? count : 0;
    return bits < 0x80;
  }

  private boolean isAscii() {
    return first == null && joined == null;
  }

  boolean isEmpty() {
    return length == 0 && isAscii();
  }

  /** XML's white space is ASCII: an ideographic space, say, is text. */
  boolean isBlank() {
    if (!isAscii()) {
      return toString().trim().isEmpty();
    }
    for (int i = 0; i < length; i++) {
      if (ascii[i] > ' ') {
        return false;
      }
    }
    return true;
  }

  /** Sets the cell, unless there is no text. */
  void copyTo(Cell cell) throws IOException {
    if (!isAscii()) {
      cell.setText(toString());
    } else if (length > 0) {
      cell.setText(ascii, 0, length);
    }
  }

  @Override
  public String toString() {
    if (joined != null) {
      return joined.toString();
    }
    return first != null ? first : new String(ascii, 0, length, US_ASCII);
  }
}
