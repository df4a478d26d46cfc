package dev.beamext.io.formats;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.lessThan;
import static org.junit.Assert.assertEquals;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

/** Any cut, buffer size and line ending gives what one sequential read does. */
public class CsvSplitTest {
  private static final Schema THREE = SchemaText.parse("a:STRING,b:STRING,c:STRING");
  private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r");

  @Rule public final TestFiles files = new TestFiles();
  private final Random random = new Random(1);

  private <T> T pick(List<T> from) {
    return from.get(random.nextInt(from.size()));
  }

  private String soup(List<String> pieces, int count) {
    return Stream.generate(() -> pick(pieces)).limit(count).collect(Collectors.joining());
  }

  private Object assertCutsAgree(FormatIO.Read<?> read, String text, long... sizes)
      throws Exception {
    return Reads.assertCutsAgree(
        read.from(files.write(text)), 1 + random.nextInt(200), text, sizes);
  }

  @Test
  public void malformedFilesOfEveryDialectReadTheSameAtEveryCut() throws Exception {
    List<String> pieces =
        List.of("a", "1", ",", ",", "\"", "\"", "\n", "\n", "\r", " ", "\\", "#", "é", "a,a", ",,");
    int readable = 0;
    for (int i = 0; i < 400; i++) {
      Csv csv =
          Csv.format()
              .withoutHeader()
              .withDelimiter(pick(List.of(",", ",", ",,", "a,a", ", ", " ", "é")));
      csv = random.nextInt(3) == 0 ? csv.withEscape('\\') : csv;
      csv = random.nextInt(3) == 0 ? csv.withComment('#') : csv;
      csv = random.nextInt(8) == 0 ? csv.withoutQuote() : csv;
      Object result = assertCutsAgree(FormatIO.readRows(csv, THREE), soup(pieces, 40), 1, 7);
      readable += result instanceof List ? 1 : 0;
    }
    assertThat(readable, greaterThan(200));
  }

  /** Only in a file much longer than the record limit do states die. */
  @Test
  public void longFilesWithALowLimitReadTheSameOrFail() throws Exception {
    int readable = 0;
    for (int i = 0; i < 150; i++) {
      List<String> pieces =
          new ArrayList<>(Collections.nCopies(pick(List.of(1, 10, 300)), "ab,c,d\n"));
      pieces.addAll(
          List.of(
              "\"x\ny\",", "5\" disk,", "\"\n\",", "\",\",", "\r\n", "\"\"\"\",", "#\"\n", "\\\n"));
      Csv csv = Csv.format().withoutHeader().withDelimiter(',').withComment('#');
      csv = random.nextBoolean() ? csv.withEscape('\\') : csv;
      String text = soup(pieces, 1500) + (i % 10 == 0 ? "\"" + soup(pieces, 100) : "");
      FormatIO.Read<?> read =
          FormatIO.readRows(csv, THREE).withMaxRecordBytes(pick(List.of(60, 400, 3000)));
      readable += assertCutsAgree(read, text, 100 + random.nextInt(400)) instanceof List ? 1 : 0;
    }
    assertThat(readable, allOf(greaterThan(75), lessThan(150)));
  }

  @Test
  public void validFilesReadAsFastCsvReadsThem() throws Exception {
    List<String> pieces =
        List.of("x", "yz", "é", "👍", ",", "\"", "\n", "\r\n", " ", "a,b,c\n1,\"2\",3\n");
    for (int i = 0; i < 150; i++) {
      String end = pick(LINE_ENDS);
      StringJoiner text = new StringJoiner(end, "", random.nextBoolean() ? end : "").add("a,b,c");
      for (int row = random.nextInt(60); row > 0; row--) {
        text.add(
            Stream.generate(() -> written("v" + soup(pieces, random.nextInt(5))))
                .limit(3)
                .collect(Collectors.joining(",")));
      }
      assertAgreesWithFastCsv(text.toString(), 1 + random.nextInt(300));
    }
  }

  private String written(String cell) {
    return cell.matches("[^\",\r\n]*") && random.nextBoolean()
        ? cell
        : '"' + cell.replace("\"", "\"\"") + '"';
  }

  @Test
  public void cellsOfNothingButLineBreaksOrDelimitersSplitExactly() throws Exception {
    for (String cell : List.of("\"\n\"", "\",\"", "\"\"\"\"", "\",\n\"")) {
      assertAgreesWithFastCsv("a,b,c\n" + (cell + "," + cell + "," + cell + "\n").repeat(300), 37);
    }
  }

  @Test
  public void aCellThatHoldsAWholeCsvFileStaysOneCell() throws Exception {
    String inner = "a,b,c\n" + "1,2,3\n".repeat(2000) + "4,\"\"5\"\",6\n";
    assertAgreesWithFastCsv("a,b,c\n0,\"" + inner + "\",1\n7,8,9\n", 211);
  }

  private void assertAgreesWithFastCsv(String text, long size) throws Exception {
    List<Row> expected = new ArrayList<>();
    try (CsvReader<CsvRecord> peer = CsvReader.builder().ofCsvRecord(text)) {
      peer.stream()
          .skip(1)
          .forEach(
              record ->
                  expected.add(Row.withSchema(THREE).attachValues(record.getFields().toArray())));
    }
    assertEquals(expected, assertCutsAgree(FormatIO.readRows(Csv.format(), THREE), text, size));
  }

  @Test
  public void skippingColumnsGivesTheSameValuesAndRejectsAsReadingThem() throws Exception {
    List<String> cells =
        List.of("", "1", "12345678901", "x y", "\"q,\n\"", " \"p\"", "5\"", "7,8", "\"a\"b");
    Schema all =
        SchemaText.parse(
            IntStream.range(0, 9)
                .mapToObj(i -> "c" + i + ":STRING")
                .collect(Collectors.joining(",")));
    for (int i = 0; i < 60; i++) {
      StringBuilder text = new StringBuilder(String.join(",", all.getFieldNames()));
      for (int row = 0; row < 30; row++) {
        List<String> usable = cells.subList(0, random.nextInt(4) == 0 ? 9 : 7);
        text.append('\n')
            .append(
                Stream.generate(() -> pick(usable))
                    .limit(8 + random.nextInt(9) / 2 % 2)
                    .collect(Collectors.joining(",")));
      }
      String file = files.write(text.toString());
      Schema one = Schema.of(pick(all.getFields()));
      Csv csv = Csv.format().withDelimiter(',');
      List<Object> expected = new ArrayList<>(Reads.all(FormatIO.readRows(csv, all).from(file)));
      expected.replaceAll(
          e ->
              e instanceof Row row
                  ? Row.withSchema(one).addValue(row.getValue(one.nameOf(0))).build()
                  : e);
      assertEquals(expected, Reads.all(FormatIO.readRows(csv, one).from(file)));
    }
  }

  @Test
  public void crlfGivesEachRecordOnceAtEveryBufferSizeAndCut() throws Exception {
    String file = files.write("a,b,c\r\n1,2,3\r\n\r\n4,5,6\r\n");
    List<Row> expected =
        List.of(
            Row.withSchema(THREE).addValues("1", "2", "3").build(),
            Row.withSchema(THREE).addValues("4", "5", "6").build());
    for (int buffer = 1; buffer < 25; buffer++) {
      BoundedSource<Row> source =
          FormatIO.readRows(Csv.format(), THREE).from(file).withBufferSize(buffer).toSource();
      for (int size = 1; size < 25; size++) {
        assertEquals(expected, Reads.cut(source, size));
      }
    }
  }
}
