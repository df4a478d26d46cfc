package dev.beamext.runners;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdOutputStream;
import dev.beamext.io.FormatIO;
import dev.beamext.io.formats.FixedWidth;
import dev.beamext.io.formats.Json;
import dev.beamext.io.formats.Logs;
import dev.beamext.io.formats.Xlsx;
import dev.beamext.io.formats.Xml;
import dev.beamext.io.spi.RowFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorOutputStream;

/** The same {@link Notes} in every row format and codec. */
final class Samples {
  static final int RECORDS = 300;

  @SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
  record Sample(String file, FormatIO.Read<Row> read, byte[] bytes) {}

  private interface Codec {
    OutputStream around(OutputStream out) throws IOException;
  }

  private Samples() {}

  static List<Sample> all() throws IOException {
    byte[] csv = Notes.csv(RECORDS).getBytes(UTF_8);
    Map<String, String> parts =
        Map.of(
            "a.csv",
            Notes.csv(100),
            "b.csv",
            "id,note\n" + Notes.lines(RECORDS - 100, i -> Notes.csvLine(100 + i)));
    String objects = Notes.lines(RECORDS, id -> json(id) + "\n");
    return List.of(
        new Sample("notes.csv", Notes.CSV, csv),
        text("notes.jsonl", rows(Json.lines()), objects),
        text("notes.json", rows(Json.array()), "[" + objects.strip().replace("\n", ",") + "]"),
        text(
            "notes.log",
            rows(Logs.startingWith("é(?<id>\\d+)")).withAlias("note", "text"),
            Notes.lines(RECORDS, id -> Notes.note(id) + "\n")),
        text(
            "notes.txt",
            FormatIO.readRows(FixedWidth.of("mark:2,id:4"), Schema.of(Notes.SCHEMA.getField("id"))),
            Notes.lines(RECORDS, id -> "é9" + id + "\n")),
        text(
            "notes.xml",
            rows(Xml.records("item")),
            "<all>" + Notes.lines(RECORDS, Samples::xml) + "</all>"),
        new Sample("notes.xlsx", rows(Xlsx.format()), workbook()),
        new Sample("notes.csv.gz", Notes.CSV, inBlocks(csv, GZIPOutputStream::new)),
        new Sample("notes.csv.bz2", Notes.CSV, inBlocks(csv, BZip2CompressorOutputStream::new)),
        new Sample("notes.csv.zst", Notes.CSV, inBlocks(csv, ZstdOutputStream::new)),
        new Sample("notes.bgzf.csv.gz", Notes.CSV, inBlocks(csv, Samples::bgzfBlock)),
        new Sample("notes.csv.xz", Notes.CSV, inBlocks(csv, XZCompressorOutputStream::new)),
        new Sample("notes.zip", Notes.CSV, zip(parts)),
        new Sample("notes.tar", Notes.CSV, tar(parts)),
        new Sample("notes.tar.gz", Notes.CSV, inBlocks(tar(parts), GZIPOutputStream::new)));
  }

  private static FormatIO.Read<Row> rows(RowFormat format) {
    return FormatIO.readRows(format, Notes.SCHEMA);
  }

  private static Sample text(String file, FormatIO.Read<Row> read, String text) {
    return new Sample(file, read, text.getBytes(UTF_8));
  }

  private static String json(int id) {
    return "{\"id\":" + id + ",\"note\":\"" + Notes.note(id).replace("\n", "\\n") + "\"}";
  }

  private static String xml(int id) {
    return "<item id='" + id + "'><note>" + Notes.note(id) + "</note></item>";
  }

  private static byte[] workbook() throws IOException {
    String cell = "<c t='inlineStr'><is><t>%s</t></is></c>";
    String row = "<row>" + cell + cell + "</row>";
    String rows =
        row.formatted("id", "note") + Notes.lines(RECORDS, id -> row.formatted(id, Notes.note(id)));
    String link =
        "<Relationships><Relationship Id='only' Target='%s' Type="
            + "'http://schemas.openxmlformats.org/officeDocument/2006/relationships/%s'/></Relationships>";
    return zip(
        Map.of(
            "_rels/.rels",
            link.formatted("xl/workbook.xml", "officeDocument"),
            "xl/_rels/workbook.xml.rels",
            link.formatted("sheet.xml", "worksheet"),
            "xl/workbook.xml",
            "<workbook xmlns:r='r'><sheets><sheet name='Notes' r:id='only'/></sheets></workbook>",
            "xl/sheet.xml",
            "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"));
  }

  private static byte[] zip(Map<String, String> entries) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(file)) {
      for (Map.Entry<String, String> entry : new TreeMap<>(entries).entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return file.toByteArray();
  }

  private static byte[] tar(Map<String, String> entries) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(file)) {
      for (String name : new TreeMap<>(entries).keySet()) {
        byte[] bytes = entries.get(name).getBytes(UTF_8);
        TarArchiveEntry entry = new TarArchiveEntry(name);
        entry.setSize(bytes.length);
        tar.putArchiveEntry(entry);
        tar.write(bytes);
        tar.closeArchiveEntry();
      }
    }
    return file.toByteArray();
  }

  /** A gzip member whose header has the extra field that gives the member's size. */
  private static OutputStream bgzfBlock(OutputStream file) throws IOException {
    ByteArrayOutputStream member = new ByteArrayOutputStream();
    return new GZIPOutputStream(member) {
      @Override
      public void close() throws IOException {
        super.close();
        int last = member.size() + 7;
        file.write(new byte[] {0x1F, (byte) 0x8B, 8, 4, 0, 0, 0, 0, 0, -1, 6, 0, 'B', 'C', 2, 0});
        file.write(new byte[] {(byte) last, (byte) (last >> 8)});
        file.write(member.toByteArray(), 10, member.size() - 10);
      }
    };
  }

  /** Compresses each 500 bytes alone, so that even a small file has places to split. */
  private static byte[] inBlocks(byte[] bytes, Codec codec) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    for (int from = 0; from < bytes.length; from += 500) {
      try (OutputStream block = codec.around(file)) {
        block.write(bytes, from, Math.min(500, bytes.length - from));
      }
    }
    // BGZF must end with an empty block, and the others may.
    codec.around(file).close();
    return file.toByteArray();
  }
}
