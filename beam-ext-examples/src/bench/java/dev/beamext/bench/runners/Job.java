package dev.beamext.bench.runners;

import dev.beamext.bench.data.Shape;
import dev.beamext.bench.data.Trip;
import dev.beamext.examples.Convert;
import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Csv;
import dev.beamext.io.formats.Lines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.FileIO;
import org.apache.beam.sdk.io.TextIO;
import org.apache.beam.sdk.io.csv.CsvIO;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.transforms.Count;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.PCollectionTuple;
import org.apache.beam.sdk.values.Row;
import org.apache.beam.sdk.values.TupleTag;
import org.apache.beam.sdk.values.TupleTagList;
import org.apache.commons.csv.CSVFormat;

/** A job that {@link EndToEndReport} times. All but {@code Convert} end in a counting DoFn. */
public enum Job {
  EMPTY("empty job"),
  FLOOR("rows from memory (the floor)"),
  FLOOR_WITH_HANDLER("rows from memory, through a step with two outputs"),
  STOCK("`TextIO` + `CsvIO.parseRows`"),
  READ_ROWS("`readRows`"),
  READ_AS("`readAs`"),
  FOR_EACH_FILE("`forEachFile`"),
  ERROR_HANDLER("`readRows` with an error handler"),
  CONVERT("`Convert`, to JSON Lines files"),
  TEXT_IO("`TextIO`"),
  LINES("`Lines`");

  public static final List<String> FLINK_FLAGS =
      List.of(
          "--runner=FlinkRunner",
          "--flinkMaster=[local]",
          "--parallelism=2",
          "--flinkConfDir=flink/embedded");

  private static final Schema SCHEMA = Shape.TRIPS.schema();
  private static final LongAdder COUNT = new LongAdder();

  final String title;

  Job(String title) {
    this.title = title;
  }

  /** Whether the active profile has this runner, Flink or Spark. */
  public static boolean hasRunner(String name) {
    String folder = "org/apache/beam/runners/" + name.toLowerCase(Locale.ROOT);
    return ClassLoader.getSystemResource(folder + "/" + name + "Runner.class") != null;
  }

  /** How many records this job's output stands for. It deletes the output. */
  public long takeCount(Path output) throws IOException {
    long count = 0;
    try (Stream<Path> files = Files.list(output)) {
      for (Path file : files.toList()) {
        count += this == CONVERT ? countLines(file) : Long.parseLong(Files.readString(file));
        Files.delete(file);
      }
    }
    Files.delete(output);
    return count;
  }

  static long countLines(Path file) throws IOException {
    try (Stream<String> lines = Files.lines(file)) {
      return lines.count();
    }
  }

  /**
   * Takes the job, its input, the input's number of records, a folder for output, and the runner's
   * flags. It leaves a line in the folder for each record of {@code Convert}, or else their count.
   */
  public static void main(String[] args) throws Exception {
    Job job = valueOf(args[0]);
    String input = args[1];
    String[] flags = Arrays.copyOfRange(args, 4, args.length);
    if (job == CONVERT) {
      Stream<String> own =
          Stream.of(
              "--input=" + input,
              "--schema=" + SchemaText.print(SCHEMA),
              "--output=" + Path.of(args[3], "trips"));
      Convert.run(Stream.concat(own, Stream.of(flags)).toArray(String[]::new));
      return;
    }
    Pipeline pipeline = Pipeline.create(PipelineOptionsFactory.fromArgs(flags).create());
    job.read(pipeline, input, Long.parseLong(args[2])).apply(ParDo.of(new CountFn()));
    pipeline.run().waitUntilFinish();
    Files.writeString(Path.of(args[3], "count"), COUNT.toString());
  }

  private PCollection<?> read(Pipeline pipeline, String input, long records) throws Exception {
    FormatIO.Read<Row> rows = FormatIO.readRows(Csv.format(), SCHEMA);
    return switch (this) {
      case EMPTY -> pipeline.apply(Create.empty(StringUtf8Coder.of()));
      case FLOOR -> pipeline.apply(RowsInMemory.read(rows.from(input), records));
      case FLOOR_WITH_HANDLER -> {
        TupleTag<Row> main = new TupleTag<>("rows");
        TupleTag<Row> other = new TupleTag<>("rejects");
        PCollection<Row> all = pipeline.apply(RowsInMemory.read(rows.from(input), records));
        PCollectionTuple parted =
            all.apply(ParDo.of(new PassOn()).withOutputTags(main, TupleTagList.of(other)));
        parted.get(other).setCoder(all.getCoder()).apply(Count.globally());
        yield parted.get(main).setCoder(all.getCoder());
      }
      case STOCK ->
          pipeline
              .apply(TextIO.read().from(input))
              .apply(
                  CsvIO.parseRows(
                      SCHEMA,
                      CSVFormat.DEFAULT
                          .withHeader(SCHEMA.getFieldNames().toArray(String[]::new))
                          .withAllowDuplicateHeaderNames(false)
                          .withNullString("")))
              .getOutput();
      case READ_ROWS -> pipeline.apply(rows.from(input));
      case READ_AS -> pipeline.apply(FormatIO.readAs(Csv.format(), Trip.class).from(input));
      case FOR_EACH_FILE ->
          pipeline
              .apply(FileIO.match().filepattern(input))
              .apply(FileIO.readMatches())
              .apply(rows.forEachFile());
      case ERROR_HANDLER -> {
        try (ErrorHandler<BadRecord, ?> errors =
            pipeline.registerBadRecordErrorHandler(Count.<BadRecord>globally())) {
          yield pipeline.apply(rows.from(input).withErrorHandler(errors));
        }
      }
      case TEXT_IO -> pipeline.apply(TextIO.read().from(input));
      case LINES -> pipeline.apply(FormatIO.read(Lines.format(), StringUtf8Coder.of()).from(input));
      case CONVERT -> throw new IllegalStateException("Convert builds its own pipeline");
    };
  }

  /** Counts in this JVM, because Flink would publish a Beam counter after every record. */
  private static final class CountFn extends DoFn<Object, Void> {
    @ProcessElement
    public void process() {
      COUNT.increment();
    }
  }

  private static final class PassOn extends DoFn<Row, Row> {
    @ProcessElement
    public void process(ProcessContext context) {
      context.output(context.element());
    }
  }
}
