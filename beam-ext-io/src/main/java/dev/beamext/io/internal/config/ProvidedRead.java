package dev.beamext.io.internal.config;

import static java.util.Objects.requireNonNull;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reject;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.transforms.SchemaTransform;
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
  private static final Schema REJECT =
      Schema.builder()
          .addStringField("file")
          .addInt64Field("offset")
          .addNullableStringField("column")
          .addStringField("reason")
          .addByteArrayField("raw")
          .build();

  private final FormatIO.Read<Row> read;
  private final @Nullable String errorOutput;

  ProvidedRead(FormatIO.Read<Row> read, @Nullable String errorOutput) {
    this.read = read;
    this.errorOutput = errorOutput;
  }

  @Override
  public PCollectionRowTuple expand(PCollectionRowTuple input) {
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
          .addValues(reject.file(), reject.offset(), reject.column(), reject.reason(), reject.raw())
          .build();
    }
  }
}
