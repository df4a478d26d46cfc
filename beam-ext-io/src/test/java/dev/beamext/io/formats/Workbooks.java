package dev.beamext.io.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes small workbooks part by part, so that a test shows the XML that it is about. */
final class Workbooks {
  private static final String TYPES =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships/";

  private final Map<String, String> parts = new LinkedHashMap<>();
  private String tabs = "";
  private String links = "";
  private String properties = "";

  /** A workbook of one sheet, named Data. */
  static Workbooks of(String... rows) {
    return new Workbooks().sheet("name='Data'", rows);
  }

  /** A row whose cells have no references: text, numbers, null, or a cell's own XML. */
  static String cells(Object... values) {
    StringBuilder row = new StringBuilder("<row>");
    for (Object value : values) {
      if (value instanceof String text) {
        row.append(
            text.startsWith("<") ? text : "<c t='inlineStr'><is><t>" + text + "</t></is></c>");
      } else {
        row.append(value == null ? "<c/>" : "<c><v>" + value + "</v></c>");
      }
    }
    return row + "</row>";
  }

  Workbooks sheet(String attributes, String... rows) {
    tabs += "<sheet " + attributes + " r:id='id" + parts.size() + "'/>";
    return link(
        "worksheet", "<worksheet><sheetData>" + String.join("", rows) + "</sheetData></worksheet>");
  }

  Workbooks chart(String name) {
    tabs += "<sheet name='" + name + "' r:id='id" + parts.size() + "'/>";
    return link("chartsheet", "<chartsheet/>");
  }

  Workbooks strings(String items) {
    return link("sharedStrings", "<sst>" + items + "</sst>");
  }

  /** Style 0 is General, and style N has the Nth format: a built-in one's id, or a code. */
  Workbooks styles(Object... formats) {
    StringBuilder codes = new StringBuilder();
    StringBuilder styles = new StringBuilder("<xf/>");
    for (int i = 0; i < formats.length; i++) {
      if (formats[i] instanceof String code) {
        codes.append("<numFmt numFmtId='" + (164 + i) + "' formatCode='" + code + "'/>");
      }
      styles.append(
          "<xf numFmtId='" + (formats[i] instanceof String ? 164 + i : formats[i]) + "'/>");
    }
    return link(
        "styles",
        "<styleSheet><numFmts>%s</numFmts><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs>%s</cellXfs></styleSheet>"
            .formatted(codes, styles));
  }

  Workbooks from1904() {
    properties = "<workbookPr date1904='1'/>";
    return this;
  }

  Workbooks link(String type, String content) {
    String name = type + parts.size() + ".xml";
    String target = (parts.size() % 2 == 0 ? "" : "/xl/") + name;
    links +=
        "<Relationship Id='id%d' Type='%s' Target='%s'/>"
            .formatted(parts.size(), TYPES + type, target);
    parts.put("xl/" + name, content);
    return this;
  }

  byte[] bytes() throws IOException {
    Map<String, String> all = new LinkedHashMap<>(parts);
    all.put(
        "xl/workbook.xml",
        "<workbook xmlns:r='r'>" + properties + "<sheets>" + tabs + "</sheets></workbook>");
    all.put("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
    all.put(
        "_rels/.rels",
        "<Relationships><Relationship Type='%sofficeDocument' Target='xl/workbook.xml'/></Relationships>"
            .formatted(TYPES));
    return zip(all);
  }

  static byte[] zip(Map<String, String> entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
