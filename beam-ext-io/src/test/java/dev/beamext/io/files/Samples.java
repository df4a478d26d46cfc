package dev.beamext.io.files;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reject;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Csv;
import dev.beamext.io.formats.Lines;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.values.Row;

/** Texts, and the reads that suit them. */
public final class Samples {
  public static final FormatIO.Read<String> LINES =
      FormatIO.read(Lines.format(), StringUtf8Coder.of());

  public static final FormatIO.Read<Row> NOTES =
      FormatIO.readRows(Csv.format(), SchemaText.parse("id:INT64,note:STRING,_offset:INT64"));

  private static final List<String> PIECES =
      List.of("word", " ", "é", ",", "\"\"", "\n", "\r\n", "7,\"\"x\"\"\n", "8,y\n");

  private Samples() {}

  public static String numbers(int count) {
    return IntStream.range(0, count).mapToObj(i -> i + "\n").collect(Collectors.joining());
  }

  /** CSV for {@link #NOTES}, whose quoted cells look like rows. One row in twenty is bad. */
  public static String notes(Random random, int rows) {
    StringBuilder text = new StringBuilder("id,note\n");
    for (int i = 0; i < rows; i++) {
      text.append(random.nextInt(20) == 0 ? "bad" : "").append(i).append(",\"");
      for (int pieces = random.nextInt(12); pieces > 0; pieces--) {
        text.append(PIECES.get(random.nextInt(PIECES.size())));
      }
      text.append(random.nextInt(1000)).append(random.nextBoolean() ? "\"\n" : "\"\r\n");
    }
    return text.toString();
  }

  /** What {@link #NOTES} has read, apart from where it was. */
  public static List<String> withoutPlaces(List<Object> elements) {
    return elements.stream()
        .map(
            element ->
                element instanceof Reject reject
                    ? reject.reason() + Arrays.toString(reject.raw())
                    : ((Row) element).getValues().subList(0, 2).toString())
        .toList();
  }

  public static long offsetOf(Object element) {
    return element instanceof Reject reject ? reject.offset() : ((Row) element).getInt64("_offset");
  }
}
