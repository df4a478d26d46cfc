package dev.beamext.io.formats.internal.xml;

import com.fasterxml.aalto.stax.OutputFactoryImpl;
import java.io.StringWriter;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.XMLStreamWriter2;

/** An element's content as XML, for a text column whose element has children. */
final class InnerXml {
  private static final String WRAPPER = "x";

  private final OutputFactoryImpl factory = new OutputFactoryImpl();

  /** Reads from the start of the first child, which follows {@code lead}, to the parent's end. */
  String read(String lead, XMLStreamReader reader) throws XMLStreamException {
    StringWriter text = new StringWriter();
    XMLStreamWriter2 writer = (XMLStreamWriter2) factory.createXMLStreamWriter(text);
    writer.writeStartElement(WRAPPER);
    writer.writeCharacters(lead);
    for (int depth = 0; depth > 0 || !reader.isEndElement(); Parsers.next(reader)) {
      depth += reader.isStartElement() ? 1 : reader.isEndElement() ? -1 : 0;
      writer.copyEventFromReader((XMLStreamReader2) reader, false);
    }
    writer.writeEndElement();
    writer.close();
    StringBuffer all = text.getBuffer();
    return all.substring(WRAPPER.length() + 2, all.length() - WRAPPER.length() - 3);
  }
}
