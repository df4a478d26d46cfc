package dev.beamext.bench.xml;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.beamext.bench.Contender;
import dev.beamext.bench.Contender.Role;
import dev.beamext.bench.data.ValueParser;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamReader;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler;
import org.apache.poi.xssf.usermodel.XSSFComment;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.joda.time.Instant;
import org.xml.sax.InputSource;
import org.xml.sax.XMLReader;

/** The first sheet through other readers. Each is told the columns' order and types. */
final class XlsxPeers {
  private static final int DAYS_TO_1970 = 25_569;

  private final Schema schema;
  private final ValueParser[] types;
  private final XMLInputFactory aalto = StaxPeers.tuned(new InputFactoryImpl());

  XlsxPeers(Schema schema) {
    this.schema = schema;
    this.types = ValueParser.of(schema);
  }

  List<Contender> all() {
    return List.of(
        new Contender("POI's event API", Role.USUAL, this::poi),
        new Contender("fastexcel-reader", Role.USUAL, this::fastexcel),
        new Contender("Aalto over the zip", Role.OTHER, this::aalto));
  }

  private Object fromNumber(int column, double number) {
    return switch (types[column]) {
      case INT32 -> Integer.valueOf((int) number);
      case INT64 -> Long.valueOf((long) number);
      case DATETIME -> Instant.ofEpochMilli(Math.round((number - DAYS_TO_1970) * 86_400_000));
      default -> Double.valueOf(number);
    };
  }

  private Object fromText(int column, String text) {
    return types[column] == ValueParser.STRING
        ? text
        : fromNumber(column, Double.parseDouble(text));
  }

  private void poi(Path file, Consumer<Object> out) throws Exception {
    // Formatting a number only to parse it again would flatter us, so this hands it on as it is.
    DataFormatter unformatted =
        new DataFormatter() {
          @Override
          public String formatRawCellContents(double value, int index, String format) {
            return Double.toString(value);
          }
        };
    OPCPackage book = OPCPackage.open(file.toFile(), PackageAccess.READ);
    XSSFReader reader = new XSSFReader(book);
    try (InputStream sheet = reader.getSheetsData().next()) {
      XMLReader parser = XMLHelper.newXMLReader();
      parser.setContentHandler(
          new XSSFSheetXMLHandler(
              reader.getStylesTable(),
              new ReadOnlySharedStringsTable(book),
              new PoiRows(out),
              unformatted,
              false));
      parser.parse(new InputSource(sheet));
    } finally {
      book.revert();
    }
  }

  private final class PoiRows implements XSSFSheetXMLHandler.SheetContentsHandler {
    private final Row.Builder rows = Row.withSchema(schema);
    private final Consumer<Object> out;
    private Object[] values;

    PoiRows(Consumer<Object> out) {
      this.out = out;
    }

    @Override
    public void startRow(int number) {
      values = number == 0 ? null : new Object[types.length];
    }

    @Override
    public void cell(String reference, String text, XSSFComment comment) {
      if (values != null) {
        int column = reference.charAt(0) - 'A';
        values[column] = fromText(column, text);
      }
    }

    @Override
    public void endRow(int number) {
      if (values != null) {
        out.accept(rows.attachValues(values));
      }
    }
  }

  private void fastexcel(Path file, Consumer<Object> out) throws Exception {
    Row.Builder rows = Row.withSchema(schema);
    try (ReadableWorkbook book = new ReadableWorkbook(file.toFile());
        Stream<org.dhatim.fastexcel.reader.Row> sheet = book.getFirstSheet().openStream()) {
      sheet
          .skip(1)
          .forEach(
              row -> {
                Object[] values = new Object[types.length];
                for (int i = 0; i < row.getCellCount(); i++) {
                  Cell cell = row.getCell(i);
                  values[i] = cell == null ? null : fromText(i, cell.getRawValue());
                }
                out.accept(rows.attachValues(values));
              });
    }
  }

  /** A floor: it knows the parts' names, and reads no styles, formulas or rich text. */
  private void aalto(Path file, Consumer<Object> out) throws Exception {
    Row.Builder rows = Row.withSchema(schema);
    try (ZipFile zip = new ZipFile(file.toFile())) {
      List<String> strings = sharedStrings(zip);
      XMLStreamReader reader =
          aalto.createXMLStreamReader(zip.getInputStream(zip.getEntry(WorkbookWriter.SHEET)));
      Object[] values = null;
      int column = 0;
      while (reader.hasNext()) {
        int event = reader.next();
        if (event == END_ELEMENT && reader.getLocalName().equals("row")) {
          if (values != null) {
            out.accept(rows.attachValues(values));
          }
          values = new Object[types.length];
        } else if (event == START_ELEMENT && reader.getLocalName().equals("c")) {
          column = reader.getAttributeValue(0).charAt(0) - 'A';
        } else if (event == START_ELEMENT && values != null && reader.getLocalName().equals("v")) {
          double number = (Double) StaxPeers.inPlace(reader, ValueParser.DOUBLE);
          boolean text = types[column] == ValueParser.STRING;
          values[column] = text ? strings.get((int) number) : fromNumber(column, number);
        }
      }
      reader.close();
    }
  }

  private List<String> sharedStrings(ZipFile zip) throws Exception {
    List<String> strings = new ArrayList<>();
    XMLStreamReader reader =
        aalto.createXMLStreamReader(zip.getInputStream(zip.getEntry("xl/sharedStrings.xml")));
    while (reader.hasNext()) {
      if (reader.next() == START_ELEMENT && reader.getLocalName().equals("t")) {
        strings.add(reader.getElementText());
      }
    }
    reader.close();
    return strings;
  }
}
