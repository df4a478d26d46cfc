package dev.beamext.io.internal.config;

import static java.util.Objects.requireNonNull;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reject;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.transforms.SchemaTransform;
import org.apache.beam.sdk.schemas.transforms.providers.ErrorHandling;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.PCollectionRowTuple;
import org.apache.beam.sdk.values.Row;
import org.apache.beam.sdk.values.TypeDescriptors;
import org.jspecify.annotations.Nullable;

/** A read whose rejects, if they are wanted, are rows of a second output. */
final class ProvidedRead extends SchemaTransform {
  static final String OUTPUT = "output";

  private static final long serialVersionUID = 1L;

  /** Beam's own error rows begin so, and YAML's StripErrorMetadata looks for {@code failed_row}. */
  private static final Schema REJECT =
      Schema.builder()
          .addFields(ErrorHandling.errorSchemaBytes().getFields())
          .addStringField("file")
          .addInt64Field("offset")
          .addNullableStringField("column")
          .build();

  private final FormatIO.Read<Row> read;
  private final @Nullable String errorOutput;

  ProvidedRead(FormatIO.Read<Row> read, @Nullable String errorOutput) {
    if (OUTPUT.equals(errorOutput)) {
      throw new IllegalArgumentException(
          "The rows are named " + OUTPUT + "; give the output of error_handling another name.");
    }
    this.read = read;
    this.errorOutput = errorOutput;
  }

  @Override
  public PCollectionRowTuple expand(PCollectionRowTuple input) {
    if (!input.getAll().isEmpty()) {
      throw new IllegalArgumentException(
          "This transform reads the files that its configuration names, and cannot take "
              + input.getAll().keySet()
              + " as well.");
    }
    Pipeline pipeline = input.getPipeline();
    if (errorOutput == null) {
      return PCollectionRowTuple.of(OUTPUT, pipeline.apply(read));
    }
    ErrorHandler.BadRecordErrorHandler<PCollection<Row>> handler =
        pipeline.registerBadRecordErrorHandler(new AsRows());
    PCollection<Row> rows = pipeline.apply(read.withErrorHandler(handler));
    handler.close();
    return PCollectionRowTuple.of(OUTPUT, rows)
        .and(errorOutput, requireNonNull(handler.getOutput()));
  }

  private static final class AsRows extends PTransform<PCollection<BadRecord>, PCollection<Row>> {
    private static final long serialVersionUID = 1L;

    @Override
    public PCollection<Row> expand(PCollection<BadRecord> bad) {
      return bad.apply(MapElements.into(TypeDescriptors.rows()).via(AsRows::toRow))
          .setRowSchema(REJECT);
    }

    private static Row toRow(BadRecord bad) {
      Reject reject = Reject.from(bad);
      return Row.withSchema(REJECT)
          .addValues(reject.raw(), reject.reason(), reject.file(), reject.offset(), reject.column())
          .build();
    }
  }
}
