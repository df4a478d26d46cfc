package dev.beamext.runners;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.lessThan;
import static org.hamcrest.Matchers.lessThanOrEqualTo;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.util.SerializableUtils;
import org.apache.beam.sdk.values.Row;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** 100,000 files against Dataflow's limits on the response to a split: 20 MiB and 100 bundles. */
public class SplitResponseTest {
  private static final PipelineOptions OPTIONS = PipelineOptionsFactory.create();
  private static final int FILES = 100_000;
  private static final long FILE_BYTES = Notes.csv(1000).getBytes(UTF_8).length;
  private static final long MAX_RESPONSE_BYTES = 20 << 20;

  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static BoundedSource<Row> source;
  private static List<? extends BoundedSource<Row>> bundles;

  @BeforeClass
  public static void splitAndHideTheFiles() throws Exception {
    Path root = FOLDER.newFolder("in").toPath();
    writeFiles(root);
    source = Notes.CSV.from(root.toString()).toSource();
    bundles = source.split(64 << 20, OPTIONS);
    // From here on, any I/O fails.
    Files.move(root, root.resolveSibling("moved"));
  }

  /** Links, which take no space, with random names that compress as badly as real ones. */
  private static void writeFiles(Path root) throws IOException {
    Random random = new Random(1);
    for (int day = 0; day < 100; day++) {
      Path folder = Files.createDirectory(root.resolve("day=" + day));
      Path file = Path.of(Notes.write(FOLDER, day + ".csv", Notes.csv(1000)));
      for (int i = 0; i < FILES / 100; i++) {
        UUID name = new UUID(random.nextLong(), random.nextLong());
        Files.createLink(folder.resolve("part-" + name + ".csv"), file);
      }
    }
  }

  private static long responseBytes(List<? extends BoundedSource<Row>> sources) {
    return sources.stream()
        .map(SerializableUtils::serializeToByteArray)
        .mapToLong(bytes -> Base64.getEncoder().encode(bytes).length)
        .sum();
  }

  @Test
  public void theResponseFitsAtTheDefaultBundleSize() {
    assertThat(bundles.size(), lessThanOrEqualTo(100));
    assertThat(responseBytes(bundles), lessThan(MAX_RESPONSE_BYTES));
  }

  /** Dataflow answers a response that is too large by asking for larger bundles. */
  @Test
  public void smallerBundlesCarryOnlyTheirOwnFiles() throws Exception {
    BoundedSource<Row> bundle = bundles.get(0);
    List<? extends BoundedSource<Row>> parts = bundle.split(8 << 20, OPTIONS);
    assertThat(responseBytes(parts), lessThan(2 * responseBytes(List.of(bundle))));
  }

  @Test
  public void bundlesValidateAndKnowTheirSizesWithoutTheFiles() throws Exception {
    long bytes = 0;
    for (BoundedSource<Row> bundle : bundles) {
      BoundedSource<Row> received = SerializableUtils.clone(bundle);
      received.validate();
      bytes += received.getEstimatedSizeBytes(OPTIONS);
    }
    assertEquals(FILES * FILE_BYTES, bytes);
  }

  @Test
  public void theJobCarriesNoListOfFiles() {
    assertThat(responseBytes(List.of(source)), lessThan(20_000L));
  }
}
