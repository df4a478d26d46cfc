package dev.beamext.io.formats.internal.xml;

import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.Cell.Shape;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.Fields;
import dev.beamext.io.spi.MalformedRecordException;
import java.io.IOException;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Puts a record's attributes, children and text into cells, in the shapes that those take. */
final class ElementCells implements RecordParser.Visitor {
  private static final String OWN_TEXT = "#text";

  private final Columns columns;
  private final Text text = new Text();
  private @Nullable InnerXml innerXml;

  /** Whether the last visit was broken off, so that this one may be of the same record. */
  private boolean unfinished;

  ElementCells(Columns columns) {
    this.columns = columns;
  }

  @Override
  public void visit(XMLStreamReader reader) throws IOException, XMLStreamException {
    if (unfinished) {
      columns.clear();
    }
    unfinished = true;
    boolean attributed = setAttributes(reader, columns);
    setContent(reader, columns, attributed, text.read(reader), 0);
    unfinished = false;
  }

  /** Returns whether the element has any. */
  private static boolean setAttributes(XMLStreamReader reader, Fields fields) throws IOException {
    boolean any = false;
    for (int i = 0, count = reader.getAttributeCount(); i < count; i++) {
      if (!isNil(reader, i)) {
        set(fields, "@" + reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        any = true;
      }
    }
    return any;
  }

  /** Whether an attribute is {@code xsi:nil}, which only says that an empty element is null. */
  private static boolean isNil(XMLStreamReader reader, int attribute) {
    if (!reader.getAttributeLocalName(attribute).equals("nil")) {
      return false;
    }
    String namespace = reader.getAttributeNamespace(attribute);
    return namespace != null
        && (namespace.equals(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI)
            || namespace.startsWith(RecordParser.UNSEEN_NAMESPACE));
  }

  private static void set(Fields fields, String name, String value) throws IOException {
    Cell cell = fields.cell(name);
    if (cell != null) {
      single(cell).setText(value);
    }
  }

  /** The place for one more value: a list gains an element for each occurrence of its name. */
  private static Cell single(Cell cell) {
    Cell place = cell;
    while (place.shape() == Shape.LIST) {
      place = place.addElement();
    }
    return place;
  }

  /** Reads the rest of an element whose first text is in hand. */
  private void setContent(
      XMLStreamReader reader, Fields fields, boolean attributed, boolean hasChild, int depth)
      throws IOException, XMLStreamException {
    if (depth > Columns.MAX_DEPTH) {
      throw new MalformedRecordException(
          "elements are nested deeper than the limit of " + Columns.MAX_DEPTH + ".");
    }
    StringBuilder own = text.isBlank() ? null : new StringBuilder(text.toString());
    for (boolean atChild = hasChild; atChild; ) {
      Cell cell = fields.cell(reader.getLocalName());
      if (cell == null) {
        Parsers.skipElement(reader);
      } else {
        setElement(reader, single(cell), depth + 1);
      }
      atChild = text.read(reader);
      if (own != null) {
        own.append(text);
      } else if (!text.isBlank()) {
        own = new StringBuilder(text.toString());
      }
    }
    if (own != null) {
      set(fields, OWN_TEXT, attributed || hasChild ? own.toString().trim() : own.toString());
    }
  }

  private void setElement(XMLStreamReader reader, Cell cell, int depth)
      throws IOException, XMLStreamException {
    int count = reader.getAttributeCount();
    int first = count > 0 && isNil(reader, 0) ? 1 : 0;
    boolean attributed = count > first;
    Shape shape = cell.shape();
    if (attributed && (shape == Shape.OBJECT || shape == Shape.ANY)) {
      Fields fields = cell.setObject();
      setAttributes(reader, fields);
      setContent(reader, fields, true, text.read(reader), depth);
      return;
    }
    if (attributed) {
      columns.leaveOut(reader.getLocalName() + ".@" + reader.getAttributeLocalName(first));
    }
    boolean hasChild = text.read(reader);
    if (hasChild && shape == Shape.TEXT) {
      innerXml = innerXml == null ? new InnerXml() : innerXml;
      cell.setText(innerXml.read(text.toString(), reader));
    } else if (hasChild || (shape == Shape.OBJECT && !text.isBlank())) {
      setContent(reader, cell.setObject(), false, hasChild, depth);
    } else if (count == 0) {
      text.copyTo(cell);
    } else if (!text.isBlank()) {
      cell.setText(attributed ? text.toString().trim() : text.toString());
    }
  }
}
