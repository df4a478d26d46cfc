package dev.beamext.examples.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.junit.Assert.assertThrows;

import dev.beamext.examples.formats.SensorBlocks.Reading;
import dev.beamext.io.FormatIO;
import dev.beamext.io.Reject;
import dev.beamext.io.testing.FormatTester;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.KvCoder;
import org.apache.beam.sdk.coders.SerializableCoder;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.SourceTestUtils;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.apache.beam.sdk.values.TypeDescriptors;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class ExampleFormatsTest {
  private static final byte[] MARKER = "0123456789abcdef".getBytes(US_ASCII);
  private static final Coder<Reading> READINGS = SerializableCoder.of(Reading.class);
  private static final int FIRST_BLOCK = 24;

  @Rule public final TestPipeline pipeline = TestPipeline.create();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private String file(byte[] bytes) throws IOException {
    return Files.write(folder.newFile().toPath(), bytes).toString();
  }

  private String failure(FormatIO.Read<?> read, byte[] bytes) {
    return assertThrows(
            IOException.class,
            () ->
                SourceTestUtils.readFromSource(
                    read.from(file(bytes)).toSource(), pipeline.getOptions()))
        .getMessage();
  }

  @Test
  public void keyValues() {
    Coder<KV<String, String>> coder = KvCoder.of(StringUtf8Coder.of(), StringUtf8Coder.of());
    FormatTester.of(new KeyValues(), coder)
        .assertReads(
            "a=1\r\nb=x=é\nc=", List.of(KV.of("a", "1"), KV.of("b", "x=é"), KV.of("c", "")));
  }

  @Test
  public void ltsv() {
    Schema schema = Schema.builder().addStringField("host").addNullableInt32Field("status").build();
    FormatTester.of(new Ltsv(), schema)
        .assertReads(
            "host:a\tstatus:200\n\nsize:5\thost:b:80\n",
            List.of(
                Row.withSchema(schema).addValues("a", 200).build(),
                Row.withSchema(schema).addValues("b:80", null).build()));
  }

  @Test
  public void fastqWhoseQualitiesStartWithItsMarks() {
    FormatTester.of(new Fastq(), Fastq.coder())
        .withoutPartialRecords()
        .assertReads(
            "\n@r1\nACG\n+\n@II\n@r2 é\r\nTT\r\n+r2\r\n+@\r\n\n@empty\n\n+\n\n@r4\nG\n+\n@\n\n",
            List.of(
                new Fastq.Read("r1", "ACG", "@II"),
                new Fastq.Read("r2 é", "TT", "+@"),
                new Fastq.Read("empty", "", ""),
                new Fastq.Read("r4", "G", "@")));
  }

  @Test
  public void fastqWithWrappedLinesOrTooFewQualitiesIsRefused() {
    FormatIO.Read<Fastq.Read> read = FormatIO.read(new Fastq(), Fastq.coder());
    assertThat(
        failure(read, "@r\nAC\nGT\n+\nII\nII\n".getBytes(US_ASCII)),
        containsString("byte 0: this is not a FASTQ record of four lines"));
    assertThat(failure(read, "@r\nAC\n+\nI\n".getBytes(US_ASCII)), containsString("2 bases and 1"));
  }

  @Test
  public void fastqInAPipeline() throws IOException {
    String pattern = file("@r1\nACG\n+\n@II\n".getBytes(US_ASCII));
    PCollection<Fastq.Read> reads =
        pipeline.apply(FormatIO.read(new Fastq(), Fastq.coder()).from(pattern));
    PAssert.that(reads).containsInAnyOrder(new Fastq.Read("r1", "ACG", "@II"));
    pipeline.run();
  }

  /** Sensor 7's file, with a block for each list of times. A value is half its time. */
  private static byte[] blocks(long[]... blocks) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeBytes("SNS1");
    out.writeInt(7);
    out.write(MARKER);
    for (long[] times : blocks) {
      ByteBuffer readings = ByteBuffer.allocate(16 * times.length);
      for (long time : times) {
        readings.putLong(time).putDouble(time / 2.0);
      }
      CRC32 crc = new CRC32();
      crc.update(readings.array());
      out.writeShort(times.length);
      out.write(readings.array());
      out.writeInt((int) crc.getValue());
      out.write(MARKER);
    }
    return bytes.toByteArray();
  }

  private static Reading at(long time) {
    return new Reading(7, time, time / 2.0);
  }

  @Test
  public void sensorBlocksOfAnySize() throws IOException {
    FormatTester.of(new SensorBlocks(), READINGS)
        .withoutPartialRecords()
        .assertReads(
            blocks(new long[] {1, 2}, new long[] {}, new long[] {3}, new long[] {4, 5}),
            List.of(at(1), at(2), at(3), at(4), at(5)));
  }

  @Test
  public void aBlockWithAWrongChecksumIsRejectedAndTheNextIsRead() throws Exception {
    byte[] bytes = blocks(new long[] {1, 2}, new long[] {3});
    bytes[FIRST_BLOCK + 5] = 99;
    ErrorHandler<BadRecord, PCollection<Long>> offsets =
        pipeline.registerBadRecordErrorHandler(new Offsets());
    PAssert.that(
            pipeline.apply(
                FormatIO.read(new SensorBlocks(), READINGS)
                    .from(file(bytes))
                    .withErrorHandler(offsets)))
        .containsInAnyOrder(at(3));
    offsets.close();
    PAssert.that(offsets.getOutput()).containsInAnyOrder((long) FIRST_BLOCK);
    pipeline.run();
  }

  @Test
  public void aWrongCountOrAnotherFileTypeEndsTheRead() throws IOException {
    FormatIO.Read<Reading> read = FormatIO.read(new SensorBlocks(), READINGS);
    byte[] bytes = blocks(new long[] {1, 2}, new long[] {3});
    bytes[FIRST_BLOCK + 1] = 1;
    assertThat(failure(read, bytes), containsString("byte 24: this block does not end with"));
    assertThat(failure(read, MARKER), containsString("does not start with SNS1"));
  }

  private static final class Offsets extends PTransform<PCollection<BadRecord>, PCollection<Long>> {
    @Override
    public PCollection<Long> expand(PCollection<BadRecord> bad) {
      return bad.apply(
          MapElements.into(TypeDescriptors.longs()).via(record -> Reject.from(record).offset()));
    }
  }
}
