package dev.beamext.examples.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reject;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Json;
import dev.beamext.io.internal.config.ConfiguredRead;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.PipelineResult;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.TextIO;
import org.apache.beam.sdk.metrics.MetricNameFilter;
import org.apache.beam.sdk.metrics.MetricResult;
import org.apache.beam.sdk.metrics.MetricsFilter;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.SerializableFunction;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.PDone;

/** Builds and runs the pipeline of {@code Convert}. */
public final class Conversion {
  private static final String RECORDS = "records";
  private static final String REJECTS = "rejects";

  private final ConvertOptions options;
  private final ConfiguredRead configured;

  public Conversion(String... args) {
    options = Flags.parse(args);
    FileSystems.setDefaultPipelineOptions(options);
    configured = new ConfiguredRead(options);
  }

  public void run() throws Exception {
    if (options.getPrintSchema()) {
      System.out.writeBytes(
          (SchemaText.print(configured.rows().getSchema()) + "\n").getBytes(UTF_8));
      System.out.flush();
      return;
    }
    RejectLimit limit = new RejectLimit(options);
    DirectRunnerLimit.check(configured, options);
    try (Progress progress = new Progress()) {
      Pipeline pipeline = build(progress.id);
      PipelineResult result = DirectRunnerLimit.guard(options, () -> finish(pipeline.run()));
      if (isTemplate(result)) {
        return;
      }
      long records = count(result, Progress.NAMESPACE, RECORDS);
      long rejects = count(result, Progress.NAMESPACE, REJECTS);
      progress.summarize(count(result, "dev.beamext.io", "files"), records, rejects);
      limit.check(records, rejects);
    }
  }

  /** With --templateLocation, Dataflow only writes the job down; there is nothing to wait for. */
  private static boolean isTemplate(PipelineResult result) {
    return result.getClass().getSimpleName().equals("DataflowTemplateJob");
  }

  private static PipelineResult finish(PipelineResult result) {
    if (isTemplate(result)) {
      return result;
    }
    PipelineResult.State state = result.waitUntilFinish();
    if (state != PipelineResult.State.DONE) {
      throw new IllegalStateException("The job ended as " + state);
    }
    return result;
  }

  /** The pipeline, not yet run. Its records count towards the {@link Progress} of this id. */
  private Pipeline build(String progress) throws Exception {
    Pipeline pipeline = Pipeline.create(options);
    PCollection<String> lines =
        configured.format() instanceof Json json && options.getSchema() == null
            ? read(
                pipeline,
                configured.files(FormatIO.read(json.asCompactText(), StringUtf8Coder.of())),
                text -> text,
                progress)
            : read(pipeline, configured.rows(), new RowJson(), progress);
    String output = options.getOutput();
    if (output == null) {
      lines.apply("Print", ParDo.of(new ToStandardOutput()));
    } else {
      lines.apply("Write", TextIO.write().to(output).withSuffix(".jsonl"));
    }
    return pipeline;
  }

  private <T> PCollection<String> read(
      Pipeline pipeline,
      FormatIO.Read<T> given,
      SerializableFunction<T, String> render,
      String progress)
      throws Exception {
    // On a terminal, people expect a file's records in their order.
    FormatIO.Read<T> read = options.getOutput() == null ? given.withoutSplitting() : given;
    String rejects = options.getRejects();
    PCollection<T> records;
    if (rejects == null) {
      records = pipeline.apply(read);
    } else {
      try (ErrorHandler<BadRecord, ?> handler =
          pipeline.registerBadRecordErrorHandler(new WriteRejects(rejects))) {
        records = pipeline.apply(read.withErrorHandler(handler));
      }
    }
    return records.apply("ToJson", ParDo.of(new ToLines<>(render, RECORDS, progress)));
  }

  private static long count(PipelineResult result, String namespace, String name) {
    MetricsFilter filter =
        MetricsFilter.builder().addNameFilter(MetricNameFilter.named(namespace, name)).build();
    long total = 0;
    for (MetricResult<Long> counter : result.metrics().queryMetrics(filter).getCounters()) {
      total += counter.hasCommitted() ? counter.getCommitted() : counter.getAttempted();
    }
    return total;
  }

  private static final class WriteRejects extends PTransform<PCollection<BadRecord>, PDone> {
    private static final long serialVersionUID = 1L;

    private final String prefix;

    WriteRejects(String prefix) {
      this.prefix = prefix;
    }

    @Override
    public PDone expand(PCollection<BadRecord> rejects) {
      return rejects
          .apply(
              "ToJson",
              ParDo.of(new ToLines<BadRecord>(bad -> Reject.from(bad).toJson(), REJECTS, "")))
          .apply("Write", TextIO.write().to(prefix).withSuffix(".jsonl"));
    }
  }
}
