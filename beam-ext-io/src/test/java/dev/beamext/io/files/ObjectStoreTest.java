package dev.beamext.io.files;

import static dev.beamext.io.Reads.OPTIONS;
import static dev.beamext.io.files.Samples.LINES;
import static dev.beamext.io.files.Samples.numbers;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;
import static org.hamcrest.Matchers.startsWith;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Csv;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.BoundedSource.BoundedReader;
import org.apache.beam.sdk.io.FileIO;
import org.apache.beam.sdk.testing.SourceTestUtils;
import org.apache.beam.sdk.testing.TestPipeline;
import org.junit.Rule;
import org.junit.Test;

/** What a read costs on an object store, and how it meets a store's faults. */
public class ObjectStoreTest {
  private static final String TEXT = numbers(600);
  private static final List<String> EXPECTED = TEXT.lines().toList();

  @Rule public final TestStore store = new TestStore();
  @Rule public final TestPipeline pipeline = TestPipeline.create();
  private final Random random = new Random(5);

  /** A file of every kind that holds this text, by name. */
  private static Map<String, byte[]> kinds(String text) throws IOException {
    Map<String, byte[]> kinds = new LinkedHashMap<>();
    kinds.put("plain", text.getBytes(UTF_8));
    for (Packing packing : Packing.values()) {
      kinds.put(packing + packing.extension, packing.pack(text, () -> 500));
    }
    kinds.put("a.zip", Packing.zip("a", text));
    kinds.put("a.tgz", Packing.GZIP.member(Packing.tar("a", text)));
    return kinds;
  }

  @Test
  public void shortAndEmptyReadsChangeNothing() throws Exception {
    store.readSize = () -> random.nextInt(8);
    for (Map.Entry<String, byte[]> kind : kinds(TEXT).entrySet()) {
      String file = store.put(kind.getKey(), kind.getValue());
      assertEquals(file, EXPECTED, Reads.cut(LINES.from(file).toSource(), 300));
    }
  }

  /** A failure while a block is sought must not pass for a false block. */
  @Test
  public void aFailureInMidFileFailsTheBundleAndItsRetryIsComplete() throws Exception {
    for (Packing packing : List.of(Packing.BGZF, Packing.ZSTD)) {
      String text = noise(3000);
      assertSurvivesFailures("big" + packing.extension, packing.pack(text, () -> 20_000), text);
    }
    for (Map.Entry<String, byte[]> kind : kinds(TEXT).entrySet()) {
      assertSurvivesFailures(kind.getKey(), kind.getValue(), TEXT);
    }
  }

  private void assertSurvivesFailures(String name, byte[] content, String text) throws Exception {
    String file = store.put(name, content);
    List<Object> records = new ArrayList<>();
    for (BoundedSource<?> bundle : LINES.from(file).toSource().split(content.length / 3, OPTIONS)) {
      store.resetCounts();
      records.addAll(Reads.all(bundle));
      long cost = store.fetched;
      for (int part = 0; part < 5; part++) {
        store.resetCounts();
        store.failAfter = cost * part / 5;
        assertThat(
            assertThrows(UnreadableFileException.class, () -> Reads.all(bundle)).getMessage(),
            allOf(startsWith(file), containsString("connection reset")));
      }
    }
    assertEquals(text.lines().toList(), records);
  }

  @Test
  public void aFileWhoseLengthChangesAfterTheMatchIsAnError() throws Exception {
    for (String changed : List.of(numbers(300), numbers(900))) {
      Map<String, byte[]> later = kinds(changed);
      for (Map.Entry<String, byte[]> kind : kinds(TEXT).entrySet()) {
        String file = store.put(kind.getKey(), kind.getValue());
        List<? extends BoundedSource<?>> bundles = LINES.from(file).toSource().split(400, OPTIONS);
        store.put(kind.getKey(), later.get(kind.getKey()));
        assertThat(
            assertThrows(
                    file,
                    UnreadableFileException.class,
                    () -> Reads.all(bundles.get(bundles.size() - 1)))
                .getMessage(),
            allOf(startsWith(file), containsString("has changed since it was matched")));
      }
    }
  }

  @Test
  public void aGzipObjectThatTheStoreDecompressesIsReadWhole() throws Exception {
    for (boolean seekEfficient : new boolean[] {true, false}) {
      store.seekEfficient = seekEfficient;
      BoundedSource<?> matched = LINES.from(store.put("a.gz", Packing.BGZF.pack(TEXT))).toSource();
      store.put("a.gz", TEXT.getBytes(UTF_8));
      assertEquals(EXPECTED, Reads.cut(matched, 100));
    }
  }

  @Test
  public void whereSeekingIsCostlyEachFileIsOneBundleAndNeverSeeks() throws Exception {
    store.seekEfficient = false;
    for (Map.Entry<String, byte[]> kind : kinds(TEXT).entrySet()) {
      BoundedSource<?> source = LINES.from(store.put(kind.getKey(), kind.getValue())).toSource();
      assertThat(source.split(10, OPTIONS), hasSize(1));
      assertEquals(EXPECTED, Reads.all(source));
    }
    assertThat(store.seeks, is(0));
  }

  private String noise(int lines) {
    StringBuilder text = new StringBuilder("a,b\n");
    byte[] bytes = new byte[90];
    for (int i = 0; i < lines; i++) {
      random.nextBytes(bytes);
      text.append(i).append(',').append(Base64.getEncoder().encodeToString(bytes)).append('\n');
    }
    return text.toString();
  }

  /**
   * Ranges of 64 MB and the default limit, both at an eighth of their size. CSV with no quotes is
   * the worst case, as every cut looks ahead by the limit.
   */
  @Test
  public void aRangeCostsOneOpenAFewSeeksAndLittleMoreThanItsBytes() throws Exception {
    int lines = 180_000;
    String text = noise(lines);
    Map<String, byte[]> kinds =
        Map.of(
            "a.csv", text.getBytes(UTF_8),
            "a.csv.zst", Packing.ZSTD.pack(text, () -> 128 << 10));
    for (Map.Entry<String, byte[]> kind : kinds.entrySet()) {
      BoundedSource<?> source =
          FormatIO.readRows(Csv.format(), SchemaText.parse("a:INT32"))
              .from(store.put(kind.getKey(), kind.getValue()))
              .withMaxRecordBytes(2 << 20)
              .toSource();
      List<? extends BoundedSource<?>> bundles = source.split(8 << 20, OPTIONS);
      long fetched = 0;
      int records = 0;
      for (BoundedSource<?> bundle : bundles) {
        store.resetCounts();
        records += Reads.all(bundle).size();
        assertThat(store.opens, is(1));
        assertThat(kind.getKey(), store.seeks, lessThanOrEqualTo(8));
        fetched += store.fetched;
      }
      assertThat(records, is(lines));
      assertThat(kind.getKey(), (double) fetched / kind.getValue().length, lessThanOrEqualTo(1.3));
    }
  }

  @Test
  public void aReaderThatWaitsForTheStoreCanStillBeAskedAndSplit() throws Exception {
    for (Map.Entry<String, byte[]> kind : kinds(TEXT).entrySet()) {
      store.put("in/" + kind.getKey(), kind.getValue());
    }
    BoundedSource<?> source = LINES.from("store://bucket/in/*").toSource();
    List<Object> expected = Reads.all(source);
    List<Object> records = new ArrayList<>();
    Deque<BoundedSource<?>> given = new ArrayDeque<>();
    try (BoundedReader<?> reader = source.createReader(OPTIONS)) {
      store.latency =
          () ->
              CompletableFuture.supplyAsync(
                      () -> reader.splitAtFraction(0.9 + reader.getFractionConsumed() / 10))
                  .orTimeout(1, TimeUnit.MINUTES)
                  .thenAccept(rest -> Optional.ofNullable(rest).ifPresent(given::push))
                  .join();
      records.addAll(SourceTestUtils.readFromUnstartedReader(reader));
    }
    store.latency = () -> {};
    assertThat(given.size(), greaterThan(1));
    for (BoundedSource<?> rest : given) {
      records.addAll(Reads.all(rest));
    }
    assertEquals(expected, records);
  }

  @Test
  public void manySmallFilesCostOneListingAndArePackedIntoBundles() throws Exception {
    byte[] member = Packing.GZIP.pack("1\n");
    for (int i = 0; i < 20_000; i++) {
      store.put("in/" + i + ".gz", member);
    }
    BoundedSource<?> source = LINES.from("store://bucket/in/*").toSource();
    assertThat(source.getEstimatedSizeBytes(OPTIONS), is(20_000L * member.length));
    List<? extends BoundedSource<?>> bundles = source.split(100L * member.length, OPTIONS);
    assertThat(bundles, hasSize(200));
    assertThat(List.of(store.listings, store.opens), contains(1, 0));
    SourceTestUtils.assertSplitAtFractionSucceedsAndConsistent(bundles.get(0), 10, 0.5, OPTIONS);
  }

  @Test
  public void aFolderWithNoEntryOfItsOwnStandsForTheFilesBeneathIt() throws Exception {
    store.put("in/a", "1".getBytes(UTF_8));
    store.put("in/deep/b", "2".getBytes(UTF_8));
    store.put("inn/c", "3".getBytes(UTF_8));
    assertThat(Reads.records(LINES.from("store://bucket/in")), contains("1", "2"));
  }

  @Test
  public void lineageNamesFilesThenFoldersThenTheBucket() throws Exception {
    for (int i = 0; i < 101; i++) {
      store.put("flat/" + i, new byte[0]);
      store.put("deep/" + i + "/a", new byte[0]);
    }
    for (String pattern : List.of("flat/7", "flat/*", "deep/**")) {
      LINES.from("store://bucket/" + pattern).toSource().split(1, OPTIONS);
    }
    assertThat(
        store.lineage,
        contains("store://bucket/", "store://bucket/flat/", "store://bucket/flat/7"));
  }

  @Test
  public void forEachFileReportsLineage() {
    String file = store.put("a", "1".getBytes(UTF_8));
    pipeline
        .apply(FileIO.match().filepattern(file))
        .apply(FileIO.readMatches())
        .apply(LINES.forEachFile());
    pipeline.run();
    assertThat(store.lineage, contains(file));
  }
}
