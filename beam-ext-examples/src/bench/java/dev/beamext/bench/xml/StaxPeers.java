package dev.beamext.bench.xml;

import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import com.ctc.wstx.stax.WstxInputFactory;
import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.beamext.bench.Contender;
import dev.beamext.bench.Contender.Role;
import dev.beamext.bench.data.ValueParser;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;

/** Flat records through a StAX parser and a loop that is written for them. */
final class StaxPeers {
  private final Schema schema;
  private final ValueParser[] parsers;
  private final Map<String, Integer> fields = new HashMap<>();

  StaxPeers(Schema schema) {
    this.schema = schema;
    this.parsers = ValueParser.of(schema);
    schema.getFieldNames().forEach(name -> fields.put(name.intern(), schema.indexOf(name)));
  }

  List<Contender> all() {
    return List.of(
        peer("Aalto, usual", Role.USUAL, new InputFactoryImpl()),
        peer("Aalto, tuned", Role.TUNED, tuned(new InputFactoryImpl())),
        peer("Woodstox, tuned", Role.TUNED, tuned(new WstxInputFactory())));
  }

  static XMLInputFactory tuned(XMLInputFactory2 factory) {
    factory.configureForSpeed();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_COALESCING, true);
    return factory;
  }

  private Contender peer(String name, Role role, XMLInputFactory factory) {
    return new Contender(name, role, (file, out) -> read(file, factory, role == Role.TUNED, out));
  }

  private void read(Path file, XMLInputFactory factory, boolean tuned, Consumer<Object> out)
      throws Exception {
    Row.Builder rows = Row.withSchema(schema);
    try (InputStream stream = Files.newInputStream(file)) {
      XMLStreamReader reader = factory.createXMLStreamReader(stream);
      while (reader.next() != START_ELEMENT) {
        // The prolog may have a DTD, at which nextTag fails.
      }
      while (reader.nextTag() == START_ELEMENT) {
        Object[] values = new Object[parsers.length];
        while (reader.nextTag() == START_ELEMENT) {
          Integer field = fields.get(reader.getLocalName());
          if (field == null) {
            ((XMLStreamReader2) reader).skipElement();
            continue;
          }
          values[field] =
              tuned
                  ? inPlace(reader, parsers[field])
                  : parsers[field].usual(reader.getElementText());
        }
        out.accept(rows.attachValues(values));
      }
      reader.close();
    }
  }

  /** Parses an element's text in the parser's own buffer, and moves to the element's end. */
  static Object inPlace(XMLStreamReader reader, ValueParser parser) throws XMLStreamException {
    if (reader.next() != CHARACTERS) {
      return null;
    }
    Object value =
        parser.tuned(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
    reader.next();
    return value;
  }
}
