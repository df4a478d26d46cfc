package dev.beamext.io.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.startsWith;
import static org.junit.Assert.assertThrows;

import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Lines;
import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RowFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.beam.sdk.coders.ByteArrayCoder;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.DelegateCoder;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.util.SerializableSupplier;
import org.apache.beam.sdk.values.Row;
import org.junit.Test;

/** Each format here has one mistake that people make, and the tester must name it. */
public class FormatTesterTest {
  private static final String SAMPLE = "one\r\ntwo\r\nthree\r\n";
  private static final List<String> RECORDS = List.of("one", "two", "three");

  private static FormatTester<String> tester(RecordFormat<String> format) {
    return FormatTester.of(format, StringUtf8Coder.of());
  }

  private static <T> String fault(FormatTester<T> tester, String sample, List<T> expected) {
    return assertThrows(AssertionError.class, () -> tester.assertReads(sample, expected))
        .getMessage();
  }

  private static String fault(RecordFormat<String> format) {
    return fault(tester(format), SAMPLE, RECORDS);
  }

  private static RecordFormat<String> lines(SerializableSupplier<Boundary> boundary) {
    return in -> {
      in.seekRange(boundary.get());
      return () -> in.tryClaim() ? in.readLine() : null;
    };
  }

  @Test
  public void aRightFormatPassesWhetherItSplitsOrNot() {
    tester(lines(() -> Boundary.afterLineBreak())).assertReads(SAMPLE, RECORDS);
    tester(in -> () -> in.atEnd() ? null : in.readLine()).assertReads(SAMPLE, RECORDS);
    tester(Lines.format()).assertReads("", List.of());
  }

  @Test
  public void wrongExpectationsFailInTheWholeRead() {
    FormatTester<String> tester = tester(Lines.format());
    assertThat(
        fault(tester, SAMPLE, List.of("one", "2", "three")),
        equalTo("Read whole: record 2, <2>, is read as <two>."));
    assertThat(
        fault(tester, SAMPLE, List.of("one", "three")),
        equalTo("Read whole: <two> is read as record 2, but is not expected."));
    assertThat(fault(tester, "one\n", RECORDS), equalTo("Read whole: record 2, <two>, is lost."));
  }

  @Test
  public void aBoundaryThatSkipsARecordWhichStartsAtTheCut() {
    assertThat(
        fault(lines(() -> in -> in.skipLines(1))),
        allOf(startsWith("Cut at byte 5: record 2, <two>, is lost"), containsString("seam check")));
  }

  private static final class Unchecked implements Boundary {
    @Override
    public void align(ByteInput in) throws IOException {
      in.skipLines(1);
    }

    @Override
    public boolean needsSeamCheck() {
      return false;
    }
  }

  @Test
  public void aWrongBoundaryThatOptsOutOfTheSeamCheck() {
    assertThat(fault(lines(Unchecked::new)), equalTo("Cut at byte 5: record 2, <two>, is lost."));
  }

  @Test
  public void aBoundaryThatStopsBetweenCrAndLf() {
    assertThat(
        fault(lines(() -> Boundary.after(new byte[] {'\r'}))),
        startsWith("Cut at byte 1: <> is read as record 2"));
  }

  @Test
  public void aBoundaryThatStopsInsideABlock() {
    RecordFormat<String> twoLinesAClaim =
        in -> {
          in.seekRange(Boundary.afterLineBreak());
          Deque<String> block = new ArrayDeque<>();
          return () -> {
            if (block.isEmpty() && in.tryClaim()) {
              while (block.size() < 2 && !in.atEnd()) {
                block.add(in.readLine());
              }
            }
            return block.poll();
          };
        };
    assertThat(fault(twoLinesAClaim), startsWith("Cut at byte 1: record 2, <two>, is doubled"));
  }

  @Test
  public void aHeaderSkippedInEveryRange() {
    RecordFormat<String> format =
        in -> {
          in.seekRange(Boundary.afterLineBreak());
          in.skipLines(1);
          return () -> in.tryClaim() ? in.readLine() : null;
        };
    assertThat(
        fault(tester(format), "name\na\nb\nc\n", List.of("a", "b", "c")),
        startsWith("Cut at byte 6: record 2, <b>, is lost"));
  }

  @Test
  public void aRowThatDependsOnTheRowsBeforeIt() {
    RowFormat format =
        (in, columns) -> {
          Cell number = columns.bind(List.of("line"))[0];
          in.seekRange(Boundary.afterLineBreak());
          int[] count = {0};
          return () -> {
            if (!in.tryClaim()) {
              return false;
            }
            in.skipLines(1);
            number.setText(Integer.toString(++count[0]));
            return true;
          };
        };
    Schema schema = SchemaText.parse("line:INT32");
    List<Row> rows =
        Stream.of(1, 2, 3).map(line -> Row.withSchema(schema).addValue(line).build()).toList();
    assertThat(
        fault(FormatTester.of(format, schema), SAMPLE, rows),
        equalTo("Cut at byte 1: record 2, <[2]>, is read as <[1]>."));
  }

  @Test
  public void aBoundaryThatIsWrongOnlyBeforeTheFirstRecord() {
    RecordFormat<String> format =
        in -> {
          in.seekRange(
              at -> {
                if (at.position() != 2) {
                  Boundary.afterLineBreak().align(at);
                }
              });
          return () -> {
            while (in.tryClaim()) {
              String line = in.readLine();
              if (!line.startsWith("#")) {
                return line;
              }
            }
            return null;
          };
        };
    assertThat(
        fault(tester(format), "# note\na\n", List.of("a")),
        allOf(startsWith("Cut into ranges of 1 byte: <note>"), containsString("cut at byte 2")));
  }

  @Test
  public void aFormatThatCannotBeSerialised() {
    Object connection = new Object();
    assertThat(
        fault(in -> connection.equals(in) ? () -> null : Lines.format().open(in)),
        allOf(
            startsWith("With the format serialised"), containsString("NotSerializableException")));
  }

  @Test
  public void aCoderThatLosesSomething() {
    Coder<String> shouting =
        DelegateCoder.of(StringUtf8Coder.of(), text -> text.toUpperCase(Locale.ROOT), text -> text);
    assertThat(
        fault(FormatTester.of(Lines.format(), shouting), SAMPLE, RECORDS),
        equalTo("Encoded and decoded by the coder: record 1, <one>, is read as <ONE>."));
  }

  @Test
  public void stateKeptInTheFormat() {
    long[] next = {0};
    RecordFormat<String> format =
        in -> {
          next[0] = 0;
          return () -> {
            in.seek(next[0]);
            String line = in.atEnd() ? null : in.readLine();
            next[0] = in.position();
            return line;
          };
        };
    assertThat(fault(format), startsWith("With two readers of one format taking turns: "));
  }

  @Test
  public void anArrayThatIsReturnedTwice() {
    RecordFormat<byte[]> format =
        in -> {
          byte[] record = new byte[1];
          return () -> {
            int value = in.read();
            if (value < 0) {
              return null;
            }
            record[0] = (byte) value;
            return record;
          };
        };
    assertThat(
        fault(
            FormatTester.of(format, ByteArrayCoder.of()),
            "ab",
            List.of(new byte[] {'a'}, new byte[] {'b'})),
        equalTo("Read whole: record 1, <[97]>, is read as <[98]>."));
  }

  @Test
  public void aScanThatTakesTheBuffersEndForTheLines() {
    RecordFormat<String> format =
        in ->
            () -> {
              if (in.atEnd()) {
                return null;
              }
              int end = Bytes.indexOfLineBreak(in.buffer(), in.index());
              String line = in.text(in.buffer(), in.index(), end);
              in.setIndex(end);
              in.skipLineBreak();
              return line;
            };
    assertThat(fault(format), startsWith("With a buffer of 1 byte: record 1, <one>, is read as"));
  }

  @Test
  public void aFormatThatOpensTheFileItself() {
    RecordFormat<String> format =
        in -> {
          Iterator<String> lines =
              new String(Files.readAllBytes(Path.of(in.fileName())), UTF_8).lines().iterator();
          return () -> lines.hasNext() ? lines.next() : null;
        };
    assertThat(fault(format), startsWith("Compressed with GZIP: record 1, <one>, is read as"));
  }

  @Test
  public void aSwallowedIoError() {
    RecordFormat<String> format =
        in ->
            () -> {
              try {
                return in.readLine();
              } catch (IOException e) {
                return null;
              }
            };
    assertThat(fault(format), startsWith("Compressed with GZIP and then truncated: "));
  }

  @Test
  public void aCrashOnATruncatedRecord() {
    RecordFormat<String> format = in -> () -> in.atEnd() ? null : in.readLine().split("=", -1)[1];
    assertThat(
        fault(tester(format), "a=1\n", List.of("1")),
        allOf(startsWith("Truncated to 1 byte: "), containsString("ArrayIndexOutOfBounds")));
  }

  @Test
  public void aPartialRecordWhereNoneIsAllowed() {
    assertThat(
        fault(tester(Lines.format()).withoutPartialRecords(), SAMPLE, RECORDS),
        equalTo("Truncated to 1 byte: record 1, <one>, is read as <o>."));
  }

  @Test
  public void recordsWithoutEnd() {
    assertThat(fault(in -> () -> "one"), equalTo("Read whole: record 1, <one>, is doubled."));
  }

  @Test
  public void aLoopThatWaitsForATerminatorForEver() {
    RecordFormat<String> format =
        in ->
            () -> {
              if (in.atEnd()) {
                return null;
              }
              // It rests and heeds the interrupt only to spare the other tests.
              while (in.read() != ';' && !Thread.currentThread().isInterrupted()) {
                LockSupport.parkNanos(1000);
              }
              return "x";
            };
    assertThat(
        fault(tester(format).withTimeout(Duration.ofSeconds(1)), "x", List.of("x")),
        containsString("the read does not end"));
  }

  @Test
  public void aLargeSampleIsRefused() {
    assertThrows(
        IllegalArgumentException.class,
        () -> tester(Lines.format()).assertReads(new byte[65_537], List.of()));
  }
}
