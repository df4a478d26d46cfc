package dev.beamext.io.formats.internal.xml;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.ENTITY_REFERENCE;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.InputStream;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;

/** The one set-up of the XML parser, for XML files and for the parts of a workbook. */
public final class Parsers {
  private Parsers() {}

  /** A parser that opens nothing else: Aalto has no code to read a DTD or an external entity. */
  public static XMLStreamReader open(InputStream stream) throws XMLStreamException {
    // A shared factory would keep every name that any file has had.
    XMLInputFactory factory = new InputFactoryImpl();
    factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    return factory.createXMLStreamReader(stream);
  }

  /** The next event, unless it is an entity that would have to be expanded. */
  public static int next(XMLStreamReader reader) throws XMLStreamException {
    int event = reader.next();
    if (event == ENTITY_REFERENCE) {
      throw new XMLStreamException(
          "&" + reader.getLocalName() + "; is not one of XML's own entities, and no DTD is read");
    }
    return event;
  }

  /** Moves from an element's start to its end. */
  public static void skipElement(XMLStreamReader reader) throws XMLStreamException {
    for (int depth = 1; depth > 0; ) {
      int event = next(reader);
      depth += event == START_ELEMENT ? 1 : event == END_ELEMENT ? -1 : 0;
    }
  }

  /** The parser's complaint, without its line and column, which are not the file's. */
  public static String reason(XMLStreamException fault) {
    return Objects.toString(fault.getMessage()).replaceFirst("\\R at \\[row,col.*", "");
  }
}
