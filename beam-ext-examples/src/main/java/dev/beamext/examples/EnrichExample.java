package dev.beamext.examples;

import dev.beamext.io.FormatIO;
import dev.beamext.io.formats.Csv;
import dev.beamext.transforms.MapBatches;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.values.TypeDescriptors;

/** Reads a harvest from CSV, and describes its plants with one SQL query for each batch of rows. */
public final class EnrichExample {
  record Harvest(String plant, int quantity) {}

  private EnrichExample() {}

  /** Takes {@code --input} and Beam's own flags. */
  public static void main(String[] args) {
    InputOptions options =
        PipelineOptionsFactory.fromArgs(args).withValidation().as(InputOptions.class);
    Pipeline p = Pipeline.create(options);

    p.apply(FormatIO.readAs(Csv.format(), Harvest.class).from(options.getInput()))
        .apply(
            MapBatches.into(TypeDescriptors.strings())
                .via(() -> new PlantCatalog(PlantCatalog.SAMPLE_URL), EnrichExample::describe))
        .apply(ParDo.of(new PrintLines()));

    p.run().waitUntilFinish();
  }

  private static List<String> describe(PlantCatalog catalog, List<Harvest> rows) throws Exception {
    List<String> plants = catalog.describe(rows.stream().map(Harvest::plant).toList());
    return IntStream.range(0, rows.size())
        .mapToObj(i -> rows.get(i).quantity() + " of " + plants.get(i))
        .toList();
  }
}
