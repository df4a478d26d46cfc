package dev.beamext.io.formats.internal.xlsx;

import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.beamext.io.formats.internal.xml.Parsers;
import dev.beamext.io.formats.internal.xml.Text;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipEntry;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** A cursor over one XML part of a workbook. Local names serve both of OOXML's namespaces. */
final class Part implements Closeable {
  private final ByteInput in;
  private final String name;
  private final PartStream stream;
  private final XMLStreamReader reader;
  private final Text text = new Text();

  Part(ByteInput in, ZipEntry entry, InputStream inflated) throws IOException {
    this.in = in;
    this.name = entry.getName();
    this.stream = new PartStream(inflated, entry, Math.max(in.maxRecordBytes(), 1 << 16));
    try {
      this.reader = Parsers.open(stream);
    } catch (XMLStreamException e) {
      stream.close();
      throw failure(e);
    }
  }

  /** Moves to the next element at any depth, as a new record. False at the part's end. */
  boolean nextElement() throws IOException {
    int event;
    do {
      stream.startRecord();
      event = next();
    } while (event != START_ELEMENT && event != END_DOCUMENT);
    return event == START_ELEMENT;
  }

  /** Moves from an element's start, or a child's end, to the next child or else to its own end. */
  boolean nextChild() throws IOException {
    int event;
    do {
      event = next();
    } while (event != START_ELEMENT && event != END_ELEMENT);
    return event == START_ELEMENT;
  }

  private int next() throws IOException {
    try {
      return Parsers.next(reader);
    } catch (XMLStreamException e) {
      throw failure(e);
    }
  }

  boolean is(String element) {
    return reader.getLocalName().equals(element);
  }

  /** The value of the attribute of this local name; empty if there is none. */
  String attribute(String attribute) {
    for (int i = 0, count = reader.getAttributeCount(); i < count; i++) {
      if (reader.getAttributeLocalName(i).equals(attribute)) {
        return reader.getAttributeValue(i);
      }
    }
    return "";
  }

  /** Moves to the element's end, and returns its text. */
  String text() throws IOException {
    try {
      if (text.read(reader)) {
        throw failure("there is an element where text should be.");
      }
      return text.toString();
    } catch (XMLStreamException e) {
      throw failure(e);
    }
  }

  /** Moves to the element's end. */
  void skip() throws IOException {
    try {
      Parsers.skipElement(reader);
    } catch (XMLStreamException e) {
      throw failure(e);
    }
  }

  /** Reads a count or an index. */
  int number(String digits) throws IOException {
    try {
      return Math.toIntExact(Integer.toUnsignedLong(Integer.parseUnsignedInt(digits.strip())));
    } catch (NumberFormatException | ArithmeticException e) {
      throw failure("\"" + digits + "\" stands where an index should be.");
    }
  }

  UnreadableFileException failure(String reason) {
    return new UnreadableFileException(in.fileName(), "part " + name, null, reason);
  }

  private IOException failure(XMLStreamException fault) {
    return (IOException) failure("it cannot be read: " + Parsers.reason(fault)).initCause(fault);
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }
}
