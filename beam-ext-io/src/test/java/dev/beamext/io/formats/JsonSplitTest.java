package dev.beamext.io.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.instanceOf;
import static org.hamcrest.Matchers.lessThan;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import dev.beamext.io.testing.FormatTester;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.schemas.Schema;
import org.junit.Rule;
import org.junit.Test;

/** Any cut and buffer size gives what one sequential read does, or both fail. */
public class JsonSplitTest {
  private static final List<List<String>> SPACES =
      List.of(List.of(""), List.of("", " "), List.of("", "\n", "\r\n  ", "\t"));

  @Rule public final TestFiles files = new TestFiles();
  private final JsonSamples samples = new JsonSamples(1);
  private final Random random = samples.random;

  private static FormatIO.Read<String> texts(Json json) {
    return FormatIO.read(json.asText(), StringUtf8Coder.of());
  }

  private Object assertCutsAgree(FormatIO.Read<?> read, String text, long... sizes)
      throws Exception {
    return Reads.assertCutsAgree(
        read.from(files.write(text)), 1 + random.nextInt(200), text, sizes);
  }

  /**
   * Checks the array under the lowest limit that it fits, so that most cuts are far from its start.
   */
  private void assertArraySplits(List<String> elements, List<String> spaces, long... sizes)
      throws Exception {
    StringBuilder text = new StringBuilder(samples.pick(spaces) + "[" + samples.pick(spaces));
    int longest = 0;
    for (int i = 0; i < elements.size(); i++) {
      String end = i < elements.size() - 1 ? "," : "]";
      String record = elements.get(i) + samples.pick(spaces) + end + samples.pick(spaces);
      longest = Math.max(longest, record.getBytes(UTF_8).length);
      text.append(record);
    }
    FormatIO.Read<String> read = texts(Json.array()).withMaxRecordBytes(longest);
    assertEquals(elements, assertCutsAgree(read, text.toString(), sizes));
  }

  @Test
  public void soundArraysGiveTheirElementsAtEveryCut() throws Exception {
    for (int i = 0; i < 80; i++) {
      List<String> spaces = samples.pick(SPACES);
      int depth = random.nextInt(4);
      assertArraySplits(
          Stream.generate(() -> samples.value(depth, spaces))
              .limit(1 + random.nextInt(20))
              .toList(),
          spaces,
          i % 2 == 0 ? 1 : 13);
    }
  }

  @Test
  public void arraysThatLookAlikeInsideAndOutsideStringsSplitExactly() throws Exception {
    for (String element :
        List.of(
            "\",\"", "\"\"", "1", "\"1\"", "\"\\\\\\\\\"", "[[1,2],[3,4]]", "[\"],[\"]", "\" \"")) {
      assertArraySplits(Collections.nCopies(25, element), List.of(""), 1);
    }
  }

  @Test
  public void longRunsOfSpaceAndBackslashesSplitExactly() throws Exception {
    String backslashes = '"' + "\\\\".repeat(700) + '"';
    assertArraySplits(
        List.of("1", backslashes, "{}", backslashes, "[2]", "3"), List.of(" ".repeat(900)), 97);
  }

  @Test
  public void damagedArraysReadTheSameOrFail() throws Exception {
    int readable = 0;
    for (int i = 0; i < 300; i++) {
      List<String> spaces = samples.pick(SPACES);
      String text =
          Stream.generate(() -> samples.value(1, spaces))
              .limit(15)
              .collect(Collectors.joining(",", "[", "]"));
      FormatIO.Read<String> read =
          texts(Json.array()).withMaxRecordBytes(samples.pick(List.of(80, 160, 1000)));
      Object result = assertCutsAgree(read, samples.damage(text), 10 + random.nextInt(90));
      readable += result instanceof List ? 1 : 0;
    }
    assertThat(readable, allOf(greaterThan(40), lessThan(260)));
  }

  @Test
  public void twoArraysInOneFileFailAtAnyCut() throws Exception {
    String array = "[" + "{\"a\":[1,2]},".repeat(20) + "{}]\n";
    FormatIO.Read<String> read = texts(Json.array()).withMaxRecordBytes(20);
    assertEquals("fails", assertCutsAgree(read, array + array, 1, 50, array.length(), 300));
  }

  @Test
  public void linesGiveTheSameRowsAndRejectsAtEveryCut() throws Exception {
    Schema schema = SchemaText.parse("1:STRING,2:DOUBLE,_offset:INT64");
    for (int i = 0; i < 40; i++) {
      StringBuilder text = new StringBuilder("{}\n");
      for (int line = 0; line < 10; line++) {
        String value = samples.value(2, List.of("", " "));
        text.append(random.nextInt(4) == 0 ? samples.damage(value) : value);
        text.append(samples.pick(List.of("\n", "\r\n", "\r", " \n", "\n\n  ")));
      }
      Json json = i % 2 == 0 ? Json.lines() : Json.array();
      Object result = assertCutsAgree(FormatIO.readRows(json, schema), text.toString(), 1 + i % 5);
      assertThat(result, instanceOf(List.class));
    }
  }

  @Test
  public void everyLayoutPassesTheFormatTester() {
    List<String> values = List.of("{\"a\":\"},{\"}", "[1,2]", "\"\\\"é\"", "34", "{\"b\":[{},{}]}");
    String array = "[" + String.join(" ,\r\n", values) + "]";
    FormatTester.of(texts(Json.array()).withMaxRecordBytes(20)).assertReads(array, values);
    FormatTester.of(texts(Json.array().withPointer("/v")))
        .assertReads("{\"u\":[0],\"v\":" + array + ",\"w\":{}}", values);
    FormatTester.of(texts(Json.lines())).assertReads(String.join("\r\n", values), values);
  }
}
