package dev.beamext.io.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.Reject;
import dev.beamext.io.TestFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.BoundedSource;
import org.junit.Rule;
import org.junit.Test;

public class LinesTest {
  @Rule public final TestFiles files = new TestFiles();
  private final Random random = new Random(1);

  private FormatIO.Read<String> read(Lines lines, String text) throws IOException {
    return FormatIO.read(lines, StringUtf8Coder.of()).from(files.write(text));
  }

  private String soup(String... pieces) {
    return random.ints(40, 0, pieces.length).mapToObj(i -> pieces[i]).collect(Collectors.joining());
  }

  private void assertAtEveryCut(List<String> expected, FormatIO.Read<String> read)
      throws Exception {
    BoundedSource<String> source = read.withBufferSize(1 + random.nextInt(20)).toSource();
    for (long size : List.of(1, 2, 5, 1000)) {
      assertEquals(expected, Reads.cut(source, size));
    }
  }

  @Test
  public void linesAreThoseOfTheJdk() throws Exception {
    for (int i = 0; i < 50; i++) {
      String text = soup("a", "é", "👍", "\n", "\r", "\r\n", "\t", "eight bytes");
      assertAtEveryCut(
          text.lines().toList(), read(Lines.format(), (i % 2 == 0 ? "\uFEFF" : "") + text));
    }
  }

  @Test
  public void aDelimiterThatOverlapsItselfIsFoundAsBySplit() throws Exception {
    for (int i = 0; i < 60; i++) {
      String delimiter = List.of("aa", "aab", "aba", "abab", "b", "a\n").get(i % 6);
      String text = soup("a", "a", "b", "ab", "\n");
      List<String> expected = new ArrayList<>(List.of(text.split(delimiter, -1)));
      if (expected.get(expected.size() - 1).isEmpty()) {
        expected.remove(expected.size() - 1);
      }
      assertAtEveryCut(expected, read(Lines.format().withDelimiter(delimiter), text));
    }
  }

  @Test
  public void linesAreSkippedOncePerFile() throws Exception {
    assertAtEveryCut(
        List.of("c"),
        read(Lines.format().withSkipLines(2).withSkipFooter(1), "a\r\nb\r\nc\r\nd\r\n"));
  }

  @Test
  public void anEmptyFileHasNoLines() throws Exception {
    assertAtEveryCut(List.of(), read(Lines.format(), ""));
  }

  @Test
  public void anInvalidLineIsARejectWithItsBytes() throws Exception {
    String file = files.write("a\r\né\r\nb".getBytes(ISO_8859_1));
    List<Object> read = Reads.all(FormatIO.read(Lines.format(), StringUtf8Coder.of()).from(file));
    assertEquals(List.of("a", "b"), List.of(read.get(0), read.get(2)));
    assertArrayEquals(new byte[] {(byte) 0xE9}, ((Reject) read.get(1)).raw());
    assertThat(
        Reads.records(
            FormatIO.read(Lines.format().withCharset(ISO_8859_1), StringUtf8Coder.of()).from(file)),
        contains("a", "é", "b"));
  }
}
