package dev.beamext.examples;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.junit.Assert.assertEquals;
import static org.junit.Assume.assumeTrue;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.beamext.io.internal.config.ConfiguredRead;
import dev.beamext.io.internal.config.ReadOptions;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.testing.SourceTestUtils;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.ErrorCollector;

/** Public files with known answers, through {@link Convert}. Skipped where they are not at hand. */
public class CorpusTest {
  private static final Path CORPUS = Path.of("../../shared/corpus");
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  @Rule public final PrintedLines printed = new PrintedLines();
  @Rule public final ErrorCollector errors = new ErrorCollector();

  private record Case(Path file, String format, List<String> flags) {
    String[] with(String... more) {
      return Stream.concat(flags.stream(), Stream.of(more)).toArray(String[]::new);
    }
  }

  private static List<Case> cases(String... formats) throws IOException {
    assumeTrue(Files.exists(CORPUS));
    List<Case> cases = new ArrayList<>();
    for (String line : Files.readAllLines(CORPUS.resolve("cases.tsv"))) {
      String[] cells = line.split("\t", -1);
      if (List.of(formats).contains(cells[1])) {
        Path file = CORPUS.resolve(cells[0]).toRealPath();
        List<String> flags = new ArrayList<>(List.of("--input=" + file, "--format=" + cells[1]));
        JSON.readTree(cells[2])
            .properties()
            .forEach(
                option -> flags.add("--" + option.getKey() + "=" + option.getValue().asText()));
        cases.add(new Case(file, cells[1], flags));
      }
    }
    assertThat(cases, not(empty()));
    return cases;
  }

  private List<JsonNode> convert(String... flags) throws Exception {
    int before = printed.lines().size();
    Convert.run(flags);
    return parse(printed.lines().stream().skip(before).toList());
  }

  private static List<JsonNode> parse(List<String> lines) throws IOException {
    List<JsonNode> values = new ArrayList<>();
    for (String line : lines) {
      values.add(JSON.readTree(line));
    }
    return values;
  }

  private void check(Case given, List<JsonNode> read, BiPredicate<JsonNode, JsonNode> same)
      throws IOException {
    List<JsonNode> expected = parse(Files.readAllLines(Path.of(given.file + ".expected.jsonl")));
    errors.checkThat(given.file.toString(), read.size(), is(expected.size()));
    IntStream.range(0, Math.min(read.size(), expected.size()))
        .filter(i -> !same.test(expected.get(i), read.get(i)))
        .findFirst()
        .ifPresent(
            i ->
                errors.addError(
                    new AssertionError(
                        given.file
                            + ": expected "
                            + expected.get(i)
                            + " but read "
                            + read.get(i))));
  }

  @Test
  public void textFormatsGiveTheirRecords() throws Exception {
    for (Case given : cases("csv", "fixed", "log", "json", "jsonl")) {
      check(given, convert(given.with("--inferTypes=false")), JsonNode::equals);
    }
  }

  @Test
  public void xmlAndWorkbooksGiveTheirRecordsAsFarAsRowsCan() throws Exception {
    for (Case given : cases("xml")) {
      check(given, convert(given.with("--inferTypes=false")), CorpusTest::sameAsRow);
    }
    for (Case given : cases("xlsx")) {
      check(given, convert(given.with()), CorpusTest::sameAsRow);
    }
  }

  /** A field has one type: a value may have become text, a list of one or an element's text. */
  private static boolean sameAsRow(JsonNode expected, JsonNode read) {
    if (read.isArray()) {
      JsonNode list =
          expected.isArray() ? expected : JsonNodeFactory.instance.arrayNode().add(expected);
      return list.size() == read.size()
          && IntStream.range(0, read.size()).allMatch(i -> sameAsRow(list.get(i), read.get(i)));
    }
    if (read.isObject()) {
      JsonNode object =
          expected.isObject()
              ? expected
              : JsonNodeFactory.instance.objectNode().set("#text", expected);
      return Stream.of(object, read)
          .flatMap(node -> node.properties().stream())
          .map(Map.Entry::getKey)
          .allMatch(name -> sameAsRow(object.path(name), read.path(name)));
    }
    if (read.isNull() || read.isMissingNode()) {
      return expected.isNull() || expected.isMissingNode();
    }
    if (expected.isNumber()) {
      return expected.decimalValue().compareTo(new BigDecimal(read.asText())) == 0;
    }
    return expected.isValueNode()
        && (expected.asText().equals(read.asText())
            || (expected.asText() + "T00:00:00").equals(read.asText()));
  }

  @Test
  public void csvFilesReadTheSameWhenCutAndWithoutAGivenDelimiterOrHeaderRow() throws Exception {
    PipelineOptions none = PipelineOptionsFactory.create();
    for (Case given : cases("csv")) {
      List<Row> whole =
          SourceTestUtils.readFromSource(source(given.with("--inferTypes=false")), none);
      BoundedSource<Row> detected =
          source(
              Stream.of(given.with("--inferTypes=false"))
                  .filter(flag -> !flag.matches("(?s)--(delimiter|skipLines)=.*"))
                  .toArray(String[]::new));
      long bytes = Files.size(given.file);
      for (long size :
          bytes < 1000
              ? List.of(1L, 7L, 64L, 4096L)
              : List.of(4096L, bytes / 40 + new Random(bytes).nextInt(100))) {
        assertEquals(
            given.file + " in ranges of " + size,
            whole,
            SourceTestUtils.readFromSplitsOfSource(detected, size, none));
      }
    }
  }

  private static BoundedSource<Row> source(String... flags) {
    return new ConfiguredRead(PipelineOptionsFactory.fromArgs(flags).as(ReadOptions.class))
        .rows()
        .toSource();
  }
}
