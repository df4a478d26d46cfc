package dev.beamext.io.fuzz;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Xml;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.schemas.Schema;

/** The XML scanner and boundary. A well-formed file must have as many records as the JDK finds. */
public final class XmlFuzzer {
  private static final XMLInputFactory JDK = XMLInputFactory.newDefaultFactory();
  private static final Xml XML = Xml.records("r");
  private static final Schema SCHEMA = SchemaText.parse("a:STRING,b:STRING,c:ARRAY<INT32>");
  private static final Subject TEXTS =
      new Subject(FormatIO.read(XML.asText(), StringUtf8Coder.of()));
  private static final List<Subject> SUBJECTS =
      List.of(
          TEXTS,
          new Subject(FormatIO.readRows(XML, SCHEMA)),
          new Subject(FormatIO.readRows(XML, SCHEMA).withMaxRecordBytes(32)));

  static {
    JDK.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    JDK.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
  }

  private XmlFuzzer() {}

  public static void fuzzerTestOneInput(FuzzedDataProvider data) throws Exception {
    Subject subject = data.pickValue(SUBJECTS);
    Subject.Input input = Subject.Input.of(data);
    Optional<List<Object>> read = subject.readAndCut(input);
    // The JDK is given characters and reads no DTD, so it cannot judge an encoding or a DTD.
    Optional<Integer> count =
        input
            .text()
            .filter(text -> subject.equals(TEXTS))
            .filter(text -> !text.contains("encoding") && !text.contains("<!DOCTYPE"))
            .flatMap(XmlFuzzer::countRecords)
            .filter(records -> records > 0);
    if (count.isPresent()) {
      Subject.assertSame(count, read.map(List::size), "records");
    }
  }

  private static Optional<Integer> countRecords(String text) {
    try {
      XMLStreamReader reader = JDK.createXMLStreamReader(new StringReader(text));
      int count = 0;
      int depth = 0;
      while (reader.hasNext()) {
        reader.next();
        if (reader.isStartElement() && (depth > 0 || reader.getLocalName().equals("r"))) {
          count += depth++ == 0 ? 1 : 0;
        } else if (reader.isEndElement() && depth > 0) {
          depth--;
        }
      }
      return Optional.of(count);
    } catch (XMLStreamException e) {
      return Optional.empty();
    }
  }
}
