package dev.beamext.io.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import dev.beamext.io.spi.RowFormat;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.beam.sdk.io.BoundedSource;
import org.junit.Rule;
import org.junit.Test;

/** Random logs and fixed-width files read as the oracles say, at any cut and buffer size. */
public class TextSplitTest {
  private static final List<Charset> CHARSETS = List.of(UTF_8, UTF_8, UTF_8, ISO_8859_1, UTF_16);

  @Rule public final TestFiles files = new TestFiles();
  private final Random random = new Random(1);

  private <T> T pick(List<T> from) {
    return from.get(random.nextInt(from.size()));
  }

  private String soup(Charset charset, String... pieces) {
    return Stream.generate(() -> pick(List.of(pieces)))
        .filter(piece -> charset.newEncoder().canEncode(piece))
        .limit(random.nextInt(60))
        .collect(Collectors.joining());
  }

  private void assertReads(List<Object> expected, RowFormat format, String schema, byte[] bytes)
      throws Exception {
    BoundedSource<?> source =
        Reads.source(
            FormatIO.readRows(format, SchemaText.parse(schema))
                .from(files.write(bytes))
                .withBufferSize(1 + random.nextInt(60)));
    for (long size : List.of(1, 2 + random.nextInt(30), 10_000)) {
      assertEquals(
          format + " in ranges of " + size + " of " + new String(bytes, UTF_8),
          expected,
          TextOracles.plain(Reads.cut(source, size)));
    }
  }

  @Test
  public void logs() throws Exception {
    List<String> patterns =
        List.of(
            "(?<g>\\d+) ",
            "(?<g>é|a)\\b",
            "\\d(?<g>.*)",
            "(?<g>\\S)(?!é)",
            "(?<g>1)?(?!\\s)",
            "(?<g>[^ ]{2})$",
            "1(?<g>a*)$",
            "(?iu)(?<g>É)",
            ".*?(?<g>👍)");
    for (int i = 0; i < 200; i++) {
      Charset charset = pick(CHARSETS);
      String regex = pick(patterns);
      String text =
          soup(charset, "1", "\n1", "\n1 ", "a", " ", "\n", "\r\n", "\r", "é", "👍", "\u2028");
      int skip = random.nextInt(6) / 2 % 2 * 2;
      assertReads(
          TextOracles.entries(text.lines().skip(skip).toList(), regex, List.of("g")),
          Logs.startingWith(regex).withCharset(charset).withSkipLines(skip),
          "text:STRING,g:STRING",
          text.getBytes(charset));
    }
  }

  @Test
  public void fixedWidthLinesAndRecordsWithoutLineBreaks() throws Exception {
    for (int i = 0; i < 200; i++) {
      Charset charset = pick(CHARSETS);
      int[] widths = random.ints(3, 1, i % 4 < 2 ? 5 : 20).toArray();
      FixedWidth format =
          FixedWidth.of("a:" + widths[0] + ",b:" + widths[1] + ",c:" + widths[2])
              .withCharset(charset);
      boolean lines = i % 2 == 0;
      String end = lines || i % 10 == 1 ? pick(List.of("\n", "\r\n", "\r")) : "z";
      String text =
          soup(charset, "1", "abcdefghi", " ", " ", " ".repeat(9), "é", "語", "👍", "\t", end, end);
      assertReads(
          lines
              ? TextOracles.cells(text.lines().toList(), widths)
              : TextOracles.cellsWithoutLineBreaks(text, widths),
          lines ? format : format.withoutLineBreaks(),
          "a:STRING,b:STRING,c:STRING",
          text.getBytes(charset));
    }
  }
}
