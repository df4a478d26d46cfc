package dev.beamext.io.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import dev.beamext.io.spi.RecordFormat;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.FileIO;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

/** JSON in running pipelines, with the manual's examples. */
public class JsonPipelineTest {
  @Rule public final TestFiles files = new TestFiles();
  @Rule public final TestPipeline pipeline = TestPipeline.create();

  @Test
  public void linesBecomeNestedRows() throws Exception {
    String pattern =
        files.write("{\"id\":1,\"tags\":[\"a\"],\"at\":{\"x\":0.125},\"extra\":{\"k\": 2}}");
    Schema schema = SchemaText.parse("id:INT64,tags:ARRAY<STRING>,at:ROW<x:DOUBLE>,extra:STRING");
    PCollection<Row> rows = pipeline.apply(FormatIO.readRows(Json.lines(), schema).from(pattern));
    Row at = Row.withSchema(SchemaText.parse("x:DOUBLE")).addValue(0.125).build();
    PAssert.that(rows)
        .containsInAnyOrder(
            Row.withSchema(schema).addValues(1L, List.of("a"), at, "{\"k\":2}").build());
    pipeline.run();
  }

  @Test
  public void aCompressedDocumentGivesItsItemsAsText() throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write("{\"data\": {\"items\": [{\n \"a\": \"b c\"\n}, 1.50]}}".getBytes(UTF_8));
    }
    String pattern = files.write("page.json.gz", bytes.toByteArray());
    RecordFormat<String> items = Json.array().withPointer("/data/items").asCompactText();
    PCollection<String> texts =
        pipeline.apply(FormatIO.read(items, StringUtf8Coder.of()).from(pattern));
    PAssert.that(texts).containsInAnyOrder("{\"a\":\"b c\"}", "1.50");
    pipeline.run();
  }

  @Test
  public void anArraySurvivesCheckpoints() throws Exception {
    List<String> elements = IntStream.range(0, 500).mapToObj(i -> "[" + i + ",\",\"]").toList();
    String file = files.write("[" + String.join(" ,\n", elements) + "]");
    PCollection<String> texts =
        pipeline
            .apply(FileIO.match().filepattern(file))
            .apply(FileIO.readMatches())
            .apply(
                FormatIO.read(Json.array().asText(), StringUtf8Coder.of())
                    .withMaxRecordBytes(20)
                    .forEachFile());
    PAssert.that(texts).containsInAnyOrder(elements);
    pipeline.run();
  }
}
