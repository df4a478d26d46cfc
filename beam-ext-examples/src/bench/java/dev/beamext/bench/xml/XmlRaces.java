package dev.beamext.bench.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.bench.Contender;
import dev.beamext.bench.Contender.Role;
import dev.beamext.bench.Race;
import dev.beamext.bench.Subject;
import dev.beamext.bench.data.Corpus;
import dev.beamext.bench.data.Inputs;
import dev.beamext.bench.data.Shape;
import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Xlsx;
import dev.beamext.io.formats.Xml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;

/** XML and xlsx into typed rows. A workbook's speed is counted in the bytes of its sheet's XML. */
public final class XmlRaces {

  private XmlRaces() {}

  public static List<Race> all() {
    Contender xmlIo = new Contender("XmlIO", Role.USUAL, new BeamXmlIo());
    Contender ranges =
        new Contender(
            "beam-ext, 10 MiB ranges",
            Role.OTHER,
            (file, out) ->
                Contender.drain(read(Shape.TRIPS).from(file.toString()).toSource(), 10 << 20, out));
    List<Race> races =
        new ArrayList<>(
            List.of(
                xml("xml/trips", Shape.TRIPS, Inputs.USUAL, xmlIo),
                xml("xml-more/reviews", Shape.REVIEWS, Inputs.USUAL),
                new Race(
                    "xml-more/ranges",
                    () -> input(Shape.TRIPS, Inputs.USUAL),
                    List.of(Contender.ours(read(Shape.TRIPS)), ranges)),
                xlsx("xlsx/trips", Inputs.USUAL)));
    Schema log =
        SchemaText.parse(
            "date:STRING,millis:INT64,sequence:INT32,logger:STRING,level:STRING,class:STRING,method:STRING,thread:INT32,message:STRING");
    races.addAll(
        Corpus.ifPresent(
            xml(
                "real/java-util-logging.xml",
                Corpus.repeated("xml/java-util-logging.xml", ".*?<log>(.*)</log>.*"),
                log)));
    return races;
  }

  public static List<Subject> subjects() {
    Schema schema = Shape.TRIPS.schema();
    return List.of(
        Subject.ofTrips(
            "xml",
            size -> input(Shape.TRIPS, size),
            Xml.records("record"),
            new StaxPeers(schema).all().get(1),
            "--record=record"),
        Subject.ofTrips(
            "xlsx",
            size -> WorkbookWriter.input(Shape.TRIPS, size),
            Xlsx.format(),
            new XlsxPeers(schema).all().get(1)));
  }

  private static FormatIO.Read<Row> read(Shape shape) {
    return FormatIO.readRows(Xml.records("record"), shape.schema());
  }

  private static Race xml(String name, Shape shape, long size, Contender... others) {
    return xml(name, () -> input(shape, size), shape.schema(), others);
  }

  private static Race xml(String name, Callable<Path> input, Schema schema, Contender... others) {
    List<Contender> contenders =
        new ArrayList<>(List.of(Contender.ours(FormatIO.readRows(Xml.records("record"), schema))));
    contenders.addAll(List.of(others));
    new StaxPeers(schema)
        .all().stream()
            .filter(peer -> name.startsWith("xml/") || peer.role() == Role.TUNED)
            .forEach(contenders::add);
    return new Race(name, input, contenders);
  }

  private static Race xlsx(String name, long size) {
    Schema schema = Shape.TRIPS.schema();
    List<Contender> contenders =
        new ArrayList<>(List.of(Contender.ours(FormatIO.readRows(Xlsx.format(), schema))));
    contenders.addAll(new XlsxPeers(schema).all());
    return new Race(
        name,
        () -> WorkbookWriter.input(Shape.TRIPS, size),
        WorkbookWriter::sheetBytes,
        contenders);
  }

  private static Path input(Shape shape, long size) throws Exception {
    Supplier<String[]> records = shape.records();
    List<String> names = shape.schema().getFieldNames();
    return Inputs.text(
        shape.name() + ".xml",
        size,
        UTF_8,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<records>\n",
        () -> element(names, records.get()),
        "</records>\n");
  }

  private static String element(List<String> names, String[] values) {
    StringBuilder record = new StringBuilder("<record>");
    for (int i = 0; i < values.length; i++) {
      if (values[i] != null) {
        record.append("<" + names.get(i) + ">" + escape(values[i]) + "</" + names.get(i) + ">");
      }
    }
    return record + "</record>\n";
  }

  static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
