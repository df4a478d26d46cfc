package dev.beamext.examples;

import dev.beamext.examples.PlantCatalog.UnknownPlantException;
import dev.beamext.transforms.MapBatches;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.TypeDescriptors;
import org.joda.time.Duration;

/** Looks plants up in a SQL database with one query for each batch, and sets unknown ones aside. */
public final class MapBatchesExample {
  private MapBatchesExample() {}

  /** Takes Beam's own flags. */
  public static void main(String[] args) throws Exception {
    Pipeline p = Pipeline.create(PipelineOptionsFactory.fromArgs(args).withValidation().create());
    PCollection<String> plants = p.apply(Create.of("Strawberry", "Carrot", "Triffid", "Tomato"));

    MapBatches<String, String> describe =
        MapBatches.into(TypeDescriptors.strings())
            .via(() -> new PlantCatalog(PlantCatalog.SAMPLE_URL), PlantCatalog::describe)
            .withMaxBatchSize(500)
            .withRetries(3, Duration.millis(200));

    try (ErrorHandler<BadRecord, ?> errors = p.registerBadRecordErrorHandler(new PrintUnknown())) {
      plants
          .apply(describe.withErrorHandler(errors, UnknownPlantException.class))
          .apply(ParDo.of(new PrintLines()));
    }

    p.run().waitUntilFinish();
  }

  private static final class PrintUnknown
      extends PTransform<PCollection<BadRecord>, PCollection<Void>> {
    @Override
    public PCollection<Void> expand(PCollection<BadRecord> badRecords) {
      return badRecords
          .apply(
              MapElements.into(TypeDescriptors.strings())
                  .via(bad -> "unknown: " + bad.getRecord().getHumanReadableJsonRecord()))
          .apply(ParDo.of(new PrintLines()));
    }
  }
}
