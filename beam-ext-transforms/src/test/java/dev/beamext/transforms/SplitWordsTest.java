package dev.beamext.transforms;

import static dev.beamext.transforms.Pipelines.at;
import static dev.beamext.transforms.Pipelines.displayData;
import static dev.beamext.transforms.Pipelines.placed;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.is;
import static org.junit.Assert.assertThrows;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.DoFnTester;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.windowing.FixedWindows;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.values.PCollection;
import org.joda.time.Duration;
import org.junit.Rule;
import org.junit.Test;

public class SplitWordsTest {
  @Rule public final TestPipeline p = TestPipeline.create();

  @Test
  public void documentedExampleGivesTheFivePlants() {
    PCollection<String> plants =
        p.apply(Create.of("🍓Strawberry,🥕Carrot,🍆Eggplant", "🍅Tomato,🥔Potato"))
            .apply(ParDo.of(new SplitWords(",")));

    assertThat(plants.getCoder(), is(StringUtf8Coder.of()));
    PAssert.that(plants)
        .containsInAnyOrder("🍓Strawberry", "🥕Carrot", "🍆Eggplant", "🍅Tomato", "🥔Potato");
    p.run();
  }

  @Test
  public void piecesKeepTheirTimestampAndWindow() {
    PCollection<String> words =
        p.apply(Create.timestamped(at(5, "a,b"), at(15, "c")))
            .apply(Window.into(FixedWindows.of(Duration.standardSeconds(10))))
            .apply(ParDo.of(new SplitWords()));

    PAssert.that(placed(words))
        .containsInAnyOrder("a@5 in [0,10)", "b@5 in [0,10)", "c@15 in [10,20)");
    p.run();
  }

  @Test
  public void emptyPiecesAreKept() throws Exception {
    assertThat(split(new SplitWords(), "a,,b,"), contains("a", "", "b", ""));
    assertThat(split(new SplitWords(), ","), contains("", ""));
    assertThat(split(new SplitWords(), ""), contains(""));
  }

  @Test
  public void delimiterIsNeverARegex() throws Exception {
    assertThat(split(new SplitWords("."), "ab.c"), contains("ab", "c"));
    assertThat(split(new SplitWords("\\s+"), "a b\\s+c"), contains("a b", "c"));
  }

  @Test
  public void longDelimitersMatchFromTheLeftWithoutOverlap() throws Exception {
    assertThat(split(new SplitWords("aab"), "aaab"), contains("a", ""));
    assertThat(split(new SplitWords("aa"), "aaaaa"), contains("", "", "a"));
    assertThat(split(new SplitWords("🥕"), "🥔🥕🍓"), contains("🥔", "🍓"));
  }

  @Test
  public void variantsTrimAndOmitInEitherOrder() throws Exception {
    SplitWords plain = new SplitWords();
    String text = " a\t, ,,\u2003b";

    assertThat(split(plain.trimmed(), text), contains("a", "", "", "b"));
    assertThat(split(plain.omittingEmpty(), text), contains(" a\t", " ", "\u2003b"));
    assertThat(split(plain.trimmed().omittingEmpty(), text), contains("a", "b"));
    assertThat(split(plain.omittingEmpty().trimmed(), text), contains("a", "b"));
    assertThat(split(plain.omittingEmpty(), ""), is(empty()));
    assertThat(split(plain, text), contains(" a\t", " ", "", "\u2003b"));
  }

  @Test
  public void agreesWithAQuotedRegexOnRandomText() throws Exception {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      String delimiter = randomText(random, 1 + random.nextInt(3));
      String text = randomText(random, random.nextInt(60));
      assertThat(
          text + " on " + delimiter,
          split(new SplitWords(delimiter), text),
          is(List.of(text.split(Pattern.quote(delimiter), -1))));
    }
  }

  @Test
  public void emptyDelimiterIsRefused() {
    Exception e = assertThrows(IllegalArgumentException.class, () -> new SplitWords(""));
    assertThat(e.getMessage(), containsString("must not be empty"));
  }

  @Test
  public void displayDataShowsTheOptions() {
    assertThat(displayData(new SplitWords()), is(Map.of("delimiter", ",")));
    assertThat(
        displayData(new SplitWords("|").trimmed().omittingEmpty()),
        is(Map.of("delimiter", "|", "trimmed", "true", "omittingEmpty", "true")));
  }

  private static String randomText(Random random, int length) {
    List<String> alphabet = List.of("a", "a", "|", "é", "🥕", "🥔");
    StringBuilder text = new StringBuilder();
    random.ints(length, 0, alphabet.size()).forEach(i -> text.append(alphabet.get(i)));
    return text.toString();
  }

  @SuppressWarnings("deprecation") // A pipeline would not show the order of the pieces.
  private static List<String> split(SplitWords fn, String text) throws Exception {
    try (DoFnTester<String, String> tester = DoFnTester.of(fn)) {
      return tester.processBundle(text);
    }
  }
}
