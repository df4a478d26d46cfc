package dev.beamext.examples;

import dev.beamext.transforms.SplitWords;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.values.PCollection;

/** The first pipeline of Beam's ParDo documentation: a DoFn with a constructor argument. */
public final class SplitWordsExample {
  private SplitWordsExample() {}

  /** Takes Beam's own flags. */
  public static void main(String[] args) {
    Pipeline p = Pipeline.create(PipelineOptionsFactory.fromArgs(args).withValidation().create());

    PCollection<String> plants =
        p.apply(Create.of("🍓Strawberry,🥕Carrot,🍆Eggplant", "🍅Tomato,🥔Potato"))
            .apply(ParDo.of(new SplitWords(",")));

    plants.apply(ParDo.of(new PrintLines()));
    p.run().waitUntilFinish();
  }
}
