package dev.beamext.io.formats;

import static dev.beamext.io.Reads.row;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertThrows;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.Reject;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import java.io.IOException;
import java.util.List;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.util.SerializableUtils;
import org.apache.beam.sdk.values.Row;
import org.joda.time.Instant;
import org.junit.Rule;
import org.junit.Test;

public class LogsTest {
  @Rule public final TestFiles files = new TestFiles();

  private FormatIO.Read<Row> read(String regex, String schema, String text) throws IOException {
    return FormatIO.readRows(Logs.startingWith(regex), SchemaText.parse(schema))
        .from(files.write(text));
  }

  @Test
  public void aStackTraceStaysWithItsEntryAndGroupsAreTyped() throws IOException {
    String pattern =
        files.write(
            "2026-03-01 10:00:00,250 ERROR failed\r\n\tat A.b\r\n\r\n\tat C.d\r\n\r\n"
                + "2026-03-01 10:00:01,000 INFO done");
    Logs logs = Logs.startingWith("(?<loggedAt>\\d{4}-\\d\\d-\\d\\d \\S+) (?<level>[A-Z]+) ");
    Schema schema =
        Schema.builder()
            .addNullableDateTimeField("logged_at")
            .addNullableStringField("level")
            .addStringField("text")
            .build();
    FormatIO.Read<Row> entries = FormatIO.readRows(logs, schema).from(pattern);
    assertThat(
        Reads.values(entries),
        contains(
            row(
                Instant.parse("2026-03-01T10:00:00.250Z"),
                "ERROR",
                "2026-03-01 10:00:00,250 ERROR failed\n\tat A.b\n\n\tat C.d"),
            row(
                Instant.parse("2026-03-01T10:00:01Z"),
                "INFO",
                "2026-03-01 10:00:01,000 INFO done")));
  }

  @Test
  public void linesBeforeTheFirstMatchAreAnEntryWithoutGroups() throws IOException {
    assertThat(
        Reads.values(read("(?<n>\\d) ", "n:INT32,text:STRING", "\uFEFFboot\nready\n1 a\n")),
        contains(row(null, "boot\nready"), row(1, "1 a")));
  }

  @Test
  public void emptyLinesAloneAreNoEntry() throws IOException {
    assertThat(Reads.values(read("\\d", "text:STRING", "")), empty());
    assertThat(Reads.values(read("\\d", "text:STRING", "\n\r\n1\n")), contains(row("1")));
  }

  @Test
  public void inferenceFindsTheRealGroupsAndTheirTypes() throws IOException {
    Logs logs = Logs.startingWith("(?<n>\\d+)[(?<no>]\\Q(?<never>\\E(?<=>)(?<word>\\w+)");
    assertEquals(
        SchemaText.parse("text:STRING,n:INT64,word:STRING"),
        FormatIO.inferSchema(logs, files.write("12<(?<never>x\n")));
  }

  @Test
  public void namedGroupsAreFoundAmongOthersAndInsideThem() throws IOException {
    String regex = "(?x) (a) \\( # (?<inner>\n (?<outer> (?: (b) (?<inner>c) ) ) (?<= (?<back>c) )";
    assertThat(
        Reads.values(read(regex, "inner:STRING,outer:STRING,back:STRING", "a(bcd")),
        contains(row("c", "bc", "c")));
  }

  @Test
  public void aGroupOfTheWrongTypeRejectsTheWholeEntry() throws IOException {
    List<Object> read = Reads.all(read("#(?<n>\\w)", "n:INT32", "#1\n#x\n more\n#3\n"));
    Reject reject = (Reject) read.get(1);
    assertEquals(List.of(row(1), TextOracles.BAD, row(3)), TextOracles.plain(read));
    assertEquals(
        row(3L, "n", "#x\n more"),
        row(reject.offset(), reject.column(), new String(reject.raw(), ISO_8859_1)));
  }

  @Test
  public void invalidBytesInTheTextOrAGroupAreABadRecord() throws IOException {
    String file = files.write("# café\n# tea\n".getBytes(ISO_8859_1));
    for (String schema : List.of("text:STRING", "word:STRING")) {
      assertThat(
          Reads.failure(
              FormatIO.readRows(Logs.startingWith("# (?<word>.*)"), SchemaText.parse(schema))
                  .from(file)),
          allOf(containsString("byte 0"), containsString("withCharset")));
    }
  }

  @Test
  public void aPatternThatMatchesNothingIsNamedAsTheCauseOfALongEntry() throws IOException {
    assertThat(
        Reads.failure(read("\\d", "text:STRING", "line\n".repeat(50)).withMaxRecordBytes(100)),
        containsString("A pattern that matches none of its lines"));
  }

  @Test
  public void twoEntriesNearTheLimitAreBothRead() throws IOException {
    String entry = "1" + "x".repeat(399_990);
    assertThat(
        Reads.values(read("\\d", "text:STRING", entry + "\n" + entry).withMaxRecordBytes(400_000)),
        contains(row(entry), row(entry)));
  }

  @Test
  public void aPatternThatOverflowsTheStackGetsAnError() throws IOException {
    assertThat(
        Reads.failure(read("(a|b)*c", "text:STRING", "ab".repeat(500_000))),
        containsString("possessive"));
  }

  @Test
  public void badArgumentsAreRefusedAtTheCall() {
    for (String regex : List.of("", "(", "(?<text>a)")) {
      assertThrows(IllegalArgumentException.class, () -> Logs.startingWith(regex));
    }
    assertThrows(IllegalArgumentException.class, () -> Logs.startingWith("a").withSkipLines(-1));
  }

  @Test
  public void isAValue() {
    Logs logs = Logs.startingWith("a").withSkipLines(1);
    assertEquals(logs, SerializableUtils.clone(logs));
    assertNotEquals(logs, Logs.startingWith("b").withSkipLines(1));
  }
}
