package dev.beamext.bench.xml;

import dev.beamext.bench.data.Inputs;
import dev.beamext.bench.data.Shape;
import dev.beamext.bench.data.ValueParser;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.function.Supplier;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;

/** Writes a shape with POI, laid out as Excel does it: shared strings, and dates as numbers. */
final class WorkbookWriter {
  static final String SHEET = "xl/worksheets/sheet1.xml";

  /** About what a cell takes in the sheet's XML. */
  private static final int BYTES_PER_CELL = 41;

  private WorkbookWriter() {}

  /** A workbook whose sheet's XML has about this size. */
  static Path input(Shape shape, long size) throws Exception {
    return Inputs.cached(size + "-" + shape.name() + ".xlsx", path -> write(shape, size, path));
  }

  private static void write(Shape shape, long size, Path path) throws IOException {
    ValueParser[] types = ValueParser.of(shape.schema());
    Supplier<String[]> records = shape.records();
    try (SXSSFWorkbook book = new SXSSFWorkbook(null, 100, false, true);
        OutputStream out = Files.newOutputStream(path)) {
      book.setZip64Mode(Zip64Mode.AsNeeded);
      CellStyle time = book.createCellStyle();
      time.setDataFormat(book.createDataFormat().getFormat("yyyy-mm-dd hh:mm:ss"));
      Sheet sheet = book.createSheet("Data");
      Row header = sheet.createRow(0);
      for (int i = 0; i < types.length; i++) {
        header.createCell(i).setCellValue(shape.schema().nameOf(i));
      }
      for (int number = 1; number <= size / BYTES_PER_CELL / types.length; number++) {
        Row row = sheet.createRow(number);
        String[] values = records.get();
        for (int i = 0; i < types.length; i++) {
          if (values[i] != null) {
            set(row.createCell(i), types[i], values[i], time);
          }
        }
      }
      book.write(out);
      book.dispose();
    }
  }

  private static void set(Cell cell, ValueParser type, String value, CellStyle time) {
    switch (type) {
      case STRING -> cell.setCellValue(value);
      case DATETIME -> {
        cell.setCellValue(LocalDateTime.ofInstant(Instant.parse(value), ZoneOffset.UTC));
        cell.setCellStyle(time);
      }
      default -> cell.setCellValue(Double.parseDouble(value));
    }
  }

  static long sheetBytes(Path workbook) {
    try (ZipFile zip = new ZipFile(workbook.toFile())) {
      return zip.getEntry(SHEET).getSize();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
