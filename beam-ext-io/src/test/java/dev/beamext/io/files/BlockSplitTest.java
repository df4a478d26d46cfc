package dev.beamext.io.files;

import static dev.beamext.io.Reads.OPTIONS;
import static dev.beamext.io.files.Samples.LINES;
import static dev.beamext.io.files.Samples.NOTES;
import static dev.beamext.io.files.Samples.notes;
import static dev.beamext.io.files.Samples.numbers;
import static dev.beamext.io.files.Samples.withoutPlaces;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import dev.beamext.io.formats.Csv;
import dev.beamext.io.formats.FixedWidth;
import dev.beamext.io.formats.Json;
import dev.beamext.io.formats.Lines;
import dev.beamext.io.formats.Logs;
import dev.beamext.io.formats.Xml;
import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.UnreadableFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.testing.SourceTestUtils;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** A file of compressed blocks splits, and at any cut gives what one sequential read does. */
@RunWith(Parameterized.class)
public class BlockSplitTest {
  @Rule public final TestFiles files = new TestFiles();
  @Parameterized.Parameter public Packing packing;
  private final Random random = new Random(3);

  @Parameterized.Parameters(name = "{0}")
  public static List<Packing> packings() {
    return List.of(Packing.BGZF, Packing.BZIP2, Packing.ZSTD);
  }

  /** Blocks of random sizes, some of them empty. */
  private String write(String text, int largestBlock) throws Exception {
    return write(packing.pack(text, () -> Math.max(0, random.nextInt(largestBlock + 20) - 20)));
  }

  private String write(byte[] packed) throws Exception {
    return files.write(random.nextLong() + packing.extension, packed);
  }

  private static long size(BoundedSource<?> source) throws Exception {
    return source.getEstimatedSizeBytes(OPTIONS);
  }

  /** Returns how many of the ranges had records. */
  private static int assertRangesGive(List<Object> expected, BoundedSource<?> source, int ranges)
      throws Exception {
    List<Object> elements = new ArrayList<>();
    int busy = 0;
    for (BoundedSource<?> bundle : source.split(size(source) / ranges, OPTIONS)) {
      busy += elements.addAll(Reads.all(bundle)) ? 1 : 0;
    }
    assertEquals(expected, elements);
    return busy;
  }

  /** Returns how many of seven ranges had records. */
  private int assertReadsAsPlain(FormatIO.Read<?> read, String text) throws Exception {
    BoundedSource<?> source =
        Reads.source(read.from(write(text, text.length() / 8)).withBufferSize(64));
    List<Object> expected = Reads.all(read.from(files.write(text)));
    assertThat(expected.size(), greaterThan(50));
    return assertRangesGive(expected, source, 7);
  }

  private void assertSplitsAsPlain(FormatIO.Read<?> read, String text) throws Exception {
    assertThat(assertReadsAsPlain(read, text), greaterThan(3));
  }

  @Test
  public void aJsonRejectReadsTheSameAtAnyCut() throws Exception {
    String text = numbers(300).replaceAll(".+", "{\"id\":$0}").replace("7}", "7");
    BoundedSource<?> source =
        Reads.source(
            FormatIO.readRows(Json.lines(), SchemaText.parse("id:INT32")).from(write(text, 300)));
    assertEquals(Reads.all(source), Reads.cut(source, size(source) / 5));
  }

  @Test
  public void quotedCsvGivesTheSameRecordsRejectsAndOffsetsAtAnyCut() throws Exception {
    for (int i = 0; i < (packing == Packing.BZIP2 ? 2 : 6); i++) {
      String text = notes(random, 600);
      FormatIO.Read<?> read =
          NOTES
              .from(write(text, i % 2 == 0 ? 2000 : 500))
              .withMaxRecordBytes(i % 3 == 0 ? 200 : 1 << 20);
      List<Object> whole = Reads.all(read.withoutSplitting());
      assertEquals(withoutPlaces(Reads.all(NOTES.from(files.write(text)))), withoutPlaces(whole));
      List<Long> offsets = whole.stream().map(Samples::offsetOf).toList();
      assertEquals(offsets.stream().sorted().distinct().toList(), offsets);
      BoundedSource<?> source = Reads.source(read.withBufferSize(1 + random.nextInt(300)));
      assertEquals(whole, Reads.cut(source, 200 + random.nextInt(900)));
    }
  }

  @Test
  public void everyCutOfASmallFileGivesItsLines() throws Exception {
    String text = "a\r\nbb\r\n\r\n" + "c".repeat(12) + "\rd\ne";
    BoundedSource<?> source = Reads.source(LINES.from(write(packing.pack(text, () -> 4))));
    assertEquals(text.lines().toList(), Reads.cut(source, 1));
  }

  @Test
  public void anOffsetIsTheBlocksStartShiftedPlusTheOffsetWithinIt() throws Exception {
    byte[] first = packing.member("id,note\n1,a\n2,".getBytes(UTF_8));
    String file = write(Packing.join(first, packing.pack("b\n3,c\n")));
    long second =
        switch (packing) {
          case BGZF -> (long) first.length << 16;
          case ZSTD -> (long) first.length << 22;
          default -> ((long) first.length + "BZh1".length()) << 22;
        };
    assertEquals(
        List.of(8L, 12L, second + 2),
        Reads.all(NOTES.from(file)).stream().map(Samples::offsetOf).toList());
  }

  @Test
  public void blocksOfTheUsualSizeAreSharedOut() throws Exception {
    String text = notes(random, 14_000);
    // One bzip2 stream, whose blocks start between bytes.
    int size = packing == Packing.ZSTD ? 100_000 : Integer.MAX_VALUE;
    BoundedSource<?> source = Reads.source(NOTES.from(write(packing.pack(text, () -> size))));
    assertThat(assertRangesGive(Reads.all(source), source, 3), is(3));
  }

  @Test
  public void aRangeSplitsWhileItIsRead() throws Exception {
    BoundedSource<?> source =
        Reads.source(NOTES.from(write(notes(random, 300), 900)))
            .split(Long.MAX_VALUE, OPTIONS)
            .get(0);
    for (double fraction : new double[] {0.2, 0.5, 0.8}) {
      SourceTestUtils.assertSplitAtFractionSucceedsAndConsistent(source, 5, fraction, OPTIONS);
    }
    SourceTestUtils.assertSplitAtFractionFails(source, 250, 0.3, OPTIONS);
  }

  @Test
  public void theOtherFormatsAndOptionsSplitToo() throws Exception {
    String objects =
        IntStream.range(0, 400)
            .mapToObj(i -> "{\"id\":" + i + ",\"note\":\"},{\"}")
            .collect(Collectors.joining(",\n"));
    String schema = "id:INT64,note:STRING";
    assertSplitsAsPlain(
        FormatIO.readRows(Json.lines(), SchemaText.parse(schema)), objects.replace(",\n", "\n"));
    assertSplitsAsPlain(
        FormatIO.readRows(Json.array(), SchemaText.parse(schema)).withMaxRecordBytes(300),
        "[" + objects + "]");
    assertSplitsAsPlain(
        FormatIO.readRows(Xml.records("r"), SchemaText.parse(schema)).withMaxRecordBytes(300),
        "<all>" + numbers(300).replaceAll(".+", "<r><id>$0</id><!-- <r> --></r>") + "</all>");
    assertSplitsAsPlain(FormatIO.readRows(Logs.startingWith("\\d*7$")), numbers(2000));
    assertSplitsAsPlain(
        FormatIO.readRows(FixedWidth.of("a:1,b:3"), SchemaText.parse("a:INT32,b:STRING")),
        numbers(2000).substring(numbers(1000).length()));
    Lines trimmed = Lines.format().withSkipLines(700).withSkipFooter(600);
    assertReadsAsPlain(FormatIO.read(trimmed, StringUtf8Coder.of()), numbers(2000));
    assertSplitsAsPlain(
        FormatIO.read(Lines.format().withDelimiter("11"), StringUtf8Coder.of()), numbers(2000));
    assertSplitsAsPlain(
        FormatIO.readRows(Csv.format(), SchemaText.parse("id:INT64,day:DATE"))
            .withMaxRecordBytes(100),
        "id,day\n0,31/01/2026\n" + numbers(900).replace("\n", ",02/03/2026\n"));
  }

  @Test
  public void aBoundaryThatScansFromTheFirstRecordStillWorks() throws Exception {
    RecordFormat<String> pairs =
        in -> {
          in.seekRange(
              at -> {
                long cut = at.position();
                if (!at.atEnd()) {
                  at.rewind(Long.MAX_VALUE);
                }
                while (at.position() < cut && !at.atEnd()) {
                  at.skipLines(2);
                }
              });
          return () -> in.tryClaim() ? in.readLine() + in.readLine() : null;
        };
    assertSplitsAsPlain(FormatIO.read(pairs, StringUtf8Coder.of()), numbers(2000));
  }

  @Test
  public void aFormatThatNeedsTrueOffsetsIsReadWhole() throws Exception {
    RecordFormat<String> fixed =
        in -> {
          in.seekRange(Boundary.fixedSize(7));
          return () -> in.tryClaim() ? new String(in.readBytes(7), UTF_8) : null;
        };
    RecordFormat<String> positions =
        in -> {
          in.seekRange(Boundary.afterLineBreak());
          return () -> in.tryClaim() ? in.position() + in.readLine() : null;
        };
    String text = numbers(2000).substring(0, 7000);
    assertThat(assertReadsAsPlain(FormatIO.read(fixed, StringUtf8Coder.of()), text), is(1));
    assertThat(assertReadsAsPlain(FormatIO.read(positions, StringUtf8Coder.of()), text), is(1));
  }

  @Test
  public void aFormatThatAsksForAnOffsetOnlyNowAndThenGetsTheTrueOne() throws Exception {
    RecordFormat<String> format =
        in -> {
          in.seekRange(Boundary.afterLineBreak());
          return () -> {
            String line = in.tryClaim() ? in.readLine() : null;
            return line != null && line.endsWith("77") ? line + " before " + in.position() : line;
          };
        };
    assertSplitsAsPlain(FormatIO.read(format, StringUtf8Coder.of()), numbers(2000));
  }

  @Test
  public void utf16IsReadWhole() throws Exception {
    String file = write(packing.pack(numbers(300).getBytes(UTF_16), () -> 301));
    assertThat(Reads.cut(Reads.source(LINES.from(file)), 100), hasSize(300));
  }

  @Test
  public void aWrongBoundaryFailsTheJob() throws Exception {
    RecordFormat<String> pairs =
        in -> {
          in.seekRange(Boundary.afterLineBreak());
          return () -> in.tryClaim() ? in.readLine() + (in.atEnd() ? "" : in.readLine()) : null;
        };
    BoundedSource<?> source =
        Reads.source(
            FormatIO.read(pairs, StringUtf8Coder.of())
                .from(write(packing.pack(numbers(10), () -> 6))));
    assertThat(
        assertThrows(UnreadableFileException.class, () -> Reads.cut(source, 5)).getMessage(),
        containsString("seam check"));
  }

  @Test
  public void damageAnywhereFailsTheJobOrChangesNothing() throws Exception {
    String text = numbers(400);
    byte[] sound = packing.pack(text, () -> 300);
    int failures = 0;
    int trials = packing == Packing.BZIP2 ? 15 : 100;
    for (int i = 0; i < trials; i++) {
      byte[] damaged = sound.clone();
      damaged[1 + random.nextInt(sound.length - 1)] ^= (byte) (1 << random.nextInt(8));
      String file = write(damaged);
      try {
        assertEquals(text.lines().toList(), Reads.cut(Reads.source(LINES.from(file)), 150));
      } catch (UnreadableFileException e) {
        assertThat(e.getMessage(), containsString(file));
        failures++;
      }
    }
    assertThat(failures, greaterThan(trials / 2));
  }
}
