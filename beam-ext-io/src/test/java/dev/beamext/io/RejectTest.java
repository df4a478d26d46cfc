package dev.beamext.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.instanceOf;
import static org.hamcrest.Matchers.is;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertThrows;

import dev.beamext.io.formats.Csv;
import dev.beamext.io.internal.ranges.Fault;
import dev.beamext.io.spi.RecordFormat;
import java.io.IOException;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

public class RejectTest {
  @Rule public final TestFiles files = new TestFiles();
  @Rule public final TestPipeline pipeline = TestPipeline.create();

  /** Users keep these in files, so they must always open. */
  @Test
  public void storedRejectsOpenUnchanged() {
    String text =
        "{\"file\":\"a.csv\",\"offset\":8,\"column\":\"id\",\"reason\":\"bad\",\"raw\":\"é,\\\"\\n\"}";
    String binary =
        "{\"file\":\"a.csv\",\"offset\":5000000000,\"column\":null,\"reason\":\"bad\",\"rawBase64\":\"6Q==\"}";
    assertThat(Reject.fromJson(text).toString(), is("a.csv, byte 8, column \"id\": bad"));
    assertArrayEquals("é,\"\n".getBytes(UTF_8), Reject.fromJson(text).raw());
    assertArrayEquals(new byte[] {(byte) 0xE9}, Reject.fromJson(binary).raw());
    assertThat(Reject.fromJson(text).toJson(), is(text));
    assertThat(Reject.fromJson(binary).toJson(), is(binary));
    assertThrows(IllegalArgumentException.class, () -> Reject.fromJson("{}"));
  }

  /** A table with both columns exports the unused one as null. */
  @Test
  public void aNullRawIsNotTheTextNull() {
    String start = "{\"file\":\"a\",\"offset\":0,\"reason\":\"bad\",\"raw\":null";
    assertArrayEquals(
        new byte[] {(byte) 0xE9}, Reject.fromJson(start + ",\"rawBase64\":\"6Q==\"}").raw());
    assertThrows(IllegalArgumentException.class, () -> Reject.fromJson(start + "}"));
  }

  @Test
  public void anotherTransformsBadRecordIsNoReject() throws IOException {
    BadRecord other = BadRecord.fromExceptionInformation("word", null, null, "unknown");
    assertThrows(IllegalArgumentException.class, () -> Reject.from(other));
  }

  @Test
  public void aHandlerGetsTheBadRecordsAndThePipelineTheRest() throws Exception {
    String file = files.write("id\n1\nx\r\n3\n");
    Schema schema = SchemaText.parse("id:INT32");
    ErrorHandler<BadRecord, PCollection<String>> handler =
        pipeline.registerBadRecordErrorHandler(new Reads.Collected());
    PCollection<Row> rows =
        pipeline.apply(
            FormatIO.readRows(Csv.format(), schema).from(file).withErrorHandler(handler));
    handler.close();
    assertThat(rows.getSchema(), is(schema));
    PAssert.that(rows)
        .containsInAnyOrder(
            Row.withSchema(schema).addValue(1).build(), Row.withSchema(schema).addValue(3).build());
    PAssert.that(handler.getOutput())
        .containsInAnyOrder(
            new Reject(new Fault(file, 5, "id", "\"x\" is not an INT32.", new byte[] {'x'}))
                .toJson());
    pipeline.run();
  }

  @Test
  public void aBugInAFormatIsNeverAReject() throws IOException {
    RecordFormat<String> buggy = in -> () -> Integer.toString(Integer.parseInt(in.readLine()));
    FormatIO.Read<String> read = FormatIO.read(buggy, StringUtf8Coder.of()).from(files.write("x"));
    assertThat(
        assertThrows(IOException.class, () -> Reads.all(read)).getCause(),
        instanceOf(NumberFormatException.class));
  }
}
