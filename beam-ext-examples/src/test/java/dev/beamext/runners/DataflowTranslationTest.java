package dev.beamext.runners;

import static dev.beamext.runners.Notes.assertEachOnce;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.startsWith;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beamext.examples.AnalyzeElementExample;
import dev.beamext.examples.Convert;
import dev.beamext.examples.DoFnMethodsExample;
import dev.beamext.examples.ElementWiseExample;
import dev.beamext.examples.MapBatchesExample;
import dev.beamext.examples.SplitWordsExample;
import dev.beamext.runners.Samples.Sample;
import java.io.File;
import java.io.IOException;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.options.ValueProvider;
import org.apache.beam.sdk.testing.SourceTestUtils;
import org.apache.beam.sdk.util.SerializableUtils;
import org.apache.beam.sdk.values.Row;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.function.ThrowingRunnable;
import org.junit.rules.TemporaryFolder;

/** Translates pipelines into Dataflow jobs, offline, and reads the sources that the jobs hold. */
public class DataflowTranslationTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final ProxySelector usualSelector = ProxySelector.getDefault();
  private final List<URI> connections = new CopyOnWriteArrayList<>();

  public interface TemplateOptions extends PipelineOptions {
    ValueProvider<String> getNotes();

    void setNotes(ValueProvider<String> value);
  }

  /** Sockets and HTTP clients ask the selector before they connect. */
  @Before
  public void refuseConnections() {
    Runner.assume("dataflow");
    ProxySelector.setDefault(
        new ProxySelector() {
          @Override
          public List<Proxy> select(URI uri) {
            connections.add(uri);
            throw new IllegalStateException("Translation must not connect to " + uri);
          }

          @Override
          public void connectFailed(URI uri, SocketAddress address, IOException cause) {}
        });
  }

  @After
  public void nothingTriedToConnect() {
    ProxySelector.setDefault(usualSelector);
    assertThat(connections, empty());
  }

  /** Without every one of these, the runner looks for credentials or submits the job. */
  private String[] flags(String... more) {
    List<String> flags = new ArrayList<>(List.of(more));
    flags.addAll(
        List.of(
            "--runner=DataflowRunner",
            "--project=offline",
            "--region=us-central1",
            "--credentialFactoryClass=org.apache.beam.sdk.extensions.gcp.auth.NoopCredentialFactory",
            "--pathValidatorClass=org.apache.beam.sdk.extensions.gcp.storage.NoopPathValidator",
            "--gcpTempLocation=" + path("tmp"),
            "--stagingLocation=" + path("staging"),
            "--templateLocation=" + path("job.json"),
            "--filesToStage=" + new File("target/classes").getAbsolutePath()));
    return flags.toArray(String[]::new);
  }

  private String path(String name) {
    return new File(folder.getRoot(), name).getPath();
  }

  private TemplateOptions options(String... more) {
    return PipelineOptionsFactory.fromArgs(flags(more)).as(TemplateOptions.class);
  }

  private JsonNode job() throws IOException {
    return JSON.readTree(new File(path("job.json")));
  }

  private List<String> stepNames() throws IOException {
    List<String> names = new ArrayList<>();
    for (JsonNode step : job().required("steps")) {
      JsonNode name = step.at("/properties/user_name");
      names.add(name.required("value").asText());
    }
    return names;
  }

  private List<BoundedSource<?>> sources() throws IOException {
    List<BoundedSource<?>> sources = new ArrayList<>();
    for (JsonNode source : job().findValues("serialized_source")) {
      byte[] bytes = Base64.getDecoder().decode(source.required("value").asText());
      sources.add((BoundedSource<?>) SerializableUtils.deserializeFromByteArray(bytes, "source"));
    }
    return sources;
  }

  /** Splits a source, and reads a copy of each bundle. */
  private static List<Object> readInBundles(BoundedSource<?> source, PipelineOptions options)
      throws Exception {
    List<Object> elements = new ArrayList<>();
    for (BoundedSource<?> bundle : source.split(1000, options)) {
      elements.addAll(SourceTestUtils.readFromSource(SerializableUtils.clone(bundle), options));
    }
    return elements;
  }

  private static List<String> ids(List<Object> rows) {
    return rows.stream().map(row -> Notes.checked((Row) row)).toList();
  }

  @Test
  public void theSourceOfEveryFormatAndCodecSurvivesTranslation() throws Exception {
    Pipeline pipeline = Pipeline.create(options());
    for (Sample sample : Samples.all()) {
      String file = Notes.write(folder, sample.file(), sample.bytes());
      pipeline.apply(sample.file(), sample.read().from(file));
    }
    pipeline.run();

    assertEquals(Samples.all().size(), sources().size());
    for (BoundedSource<?> source : sources()) {
      assertEachOnce("rows", Samples.RECORDS, ids(readInBundles(source, options())));
    }
  }

  @Test
  public void aTemplateLearnsItsPatternWhenItRuns() throws Exception {
    TemplateOptions template = options();
    Pipeline pipeline = Pipeline.create(template);
    pipeline.apply(Notes.CSV.from(template.getNotes()));
    pipeline.run();

    JsonNode launched = job().at("/environment/sdkPipelineOptions");
    ((ObjectNode) launched.required("options"))
        .put("notes", Notes.write(folder, "later.csv", Notes.csv(1000)));
    PipelineOptions onWorker = JSON.treeToValue(launched, PipelineOptions.class);
    BoundedSource<?> source = sources().get(0);
    assertThat(source.split(1000, onWorker).size(), greaterThan(10));
    assertEachOnce("rows", 1000, ids(readInBundles(source, onWorker)));
  }

  @Test
  public void convertWithRejectsBecomesAJobWhoseSourceSplits() throws Exception {
    String file = Notes.write(folder, "notes.csv", Notes.csv(1000));
    Convert.run(flags("--input=" + file, "--output=" + path("out"), "--rejects=" + path("bad")));

    assertThat(stepNames(), hasItem(startsWith("FormatIO.Read/PartRejects")));
    BoundedSource<?> source = sources().get(0);
    assertThat(source.split(1000, options()).size(), greaterThan(10));
    assertEquals(1000, readInBundles(source, options()).size());
  }

  @Test
  public void forEachFileBecomesAJob() throws Exception {
    Pipeline pipeline = Pipeline.create(options());
    Notes.forEachFile(pipeline, "Notes", path("*.csv"), Notes.CSV);
    pipeline.run();

    assertThat(stepNames(), hasItem(startsWith("Notes/Read/")));
  }

  @Test
  public void runnerV2StagesThePipeline() throws Exception {
    Pipeline pipeline = Pipeline.create(options("--experiments=use_runner_v2"));
    pipeline.apply(Notes.CSV.from(Notes.write(folder, "notes.csv", Notes.csv(10))));
    pipeline.run();

    assertThat(
        List.of(new File(path("staging")).list((unused, name) -> name.endsWith(".pb"))),
        hasItem(startsWith("pipeline")));
  }

  @Test
  public void theDoFnExamplesBecomeJobs() throws Exception {
    assertTranslates(() -> SplitWordsExample.main(flags()), "ParDo(SplitWords)");
    assertTranslates(() -> AnalyzeElementExample.main(flags()), "ParDo(AnalyzeElement)");
    assertTranslates(() -> DoFnMethodsExample.main(flags()), "ParDo(DoFnMethods)");
    assertTranslates(() -> ElementWiseExample.main(flags()), "ParDo(PrintLines)");
    assertTranslates(() -> MapBatchesExample.main(flags()), "MapBatches");
  }

  private void assertTranslates(ThrowingRunnable example, String step) throws IOException {
    // An example waits for its job, which a template refuses.
    assertThrows(UnsupportedOperationException.class, example);
    assertThat(stepNames(), hasItem(startsWith(step)));
  }
}
