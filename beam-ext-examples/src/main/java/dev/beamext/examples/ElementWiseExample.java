package dev.beamext.examples;

import java.util.List;
import java.util.Map;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.Filter;
import org.apache.beam.sdk.transforms.FlatMapElements;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.View;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.PCollectionView;
import org.apache.beam.sdk.values.TypeDescriptors;

/** ParDo's lighter relatives, FlatMap, Map and Filter, and then a ParDo with a side input. */
public final class ElementWiseExample {
  private ElementWiseExample() {}

  /** Takes Beam's own flags. */
  public static void main(String[] args) {
    Pipeline p = Pipeline.create(PipelineOptionsFactory.fromArgs(args).withValidation().create());
    PCollection<String> lines =
        p.apply("Lines", Create.of("Strawberry; Carrot; #Nettle", "Tomato; Leek"));

    PCollection<String> plants =
        lines
            .apply(FlatMapElements.into(TypeDescriptors.strings()).via(s -> List.of(s.split(";"))))
            .apply(MapElements.into(TypeDescriptors.strings()).via(String::strip))
            .apply(Filter.by(plant -> !plant.startsWith("#")));

    PCollectionView<Map<String, String>> icons =
        p.apply("Icons", Create.of(Map.of("Strawberry", "🍓", "Carrot", "🥕", "Tomato", "🍅")))
            .apply(View.asMap());
    PCollection<String> labels =
        plants.apply(ParDo.of(new AddIcon("🌱")).withSideInput("icons", icons));

    labels.apply(ParDo.of(new PrintLines()));
    p.run().waitUntilFinish();
  }

  /** A constant comes through the constructor, and what the pipeline computes as a side input. */
  private static final class AddIcon extends DoFn<String, String> {
    private final String defaultIcon;

    AddIcon(String defaultIcon) {
      this.defaultIcon = defaultIcon;
    }

    @ProcessElement
    public void process(
        @Element String plant,
        @SideInput("icons") Map<String, String> icons,
        OutputReceiver<String> out) {
      out.output(icons.getOrDefault(plant, defaultIcon) + plant);
    }
  }
}
