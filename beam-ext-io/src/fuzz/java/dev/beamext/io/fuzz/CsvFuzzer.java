package dev.beamext.io.fuzz;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Csv;
import java.util.List;
import java.util.stream.Stream;

/** The CSV head, reader and boundary. A low record limit lets the boundary's states die. */
public final class CsvFuzzer {
  private static final Csv BARE = Csv.format().withoutHeader();
  private static final List<Subject> SUBJECTS =
      Stream.of(
              read(Csv.format(), "a:INT32,b:STRING,c:DOUBLE"),
              read(Csv.format().withSkipFooter(1), "c:STRING"),
              read(BARE, "a:STRING,b:STRING"),
              read(BARE.withDelimiter(','), "a:INT32,b:STRING,c:DOUBLE").withMaxRecordBytes(24),
              read(BARE.withEscape('\\').withComment('#'), "a:STRING").withMaxRecordBytes(24),
              read(BARE.withDelimiter(",,").withEscape('\\'), "a:STRING,b:INT64"),
              read(BARE.withoutQuote().withNullText("x"), "a:DATE,b:STRING"))
          .map(Subject::new)
          .toList();

  private CsvFuzzer() {}

  private static FormatIO.Read<?> read(Csv csv, String schema) {
    return FormatIO.readRows(csv, SchemaText.parse(schema));
  }

  public static void fuzzerTestOneInput(FuzzedDataProvider data) throws Exception {
    data.pickValue(SUBJECTS).readAndCut(Subject.Input.of(data));
  }
}
