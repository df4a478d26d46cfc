package dev.beamext.examples;

import dev.beamext.transforms.DoFnMethods;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.values.PCollection;

/**
 * The third pipeline of Beam's ParDo documentation: the life cycle of a DoFn. The runner chooses
 * the number of copies and bundles, so all but the {@code process} lines may repeat.
 */
public final class DoFnMethodsExample {
  private DoFnMethodsExample() {}

  /** Takes Beam's own flags. */
  public static void main(String[] args) {
    Pipeline p = Pipeline.create(PipelineOptionsFactory.fromArgs(args).withValidation().create());

    PCollection<String> steps =
        p.apply(Create.of("🍓", "🥕", "🍆", "🍅", "🥔")).apply(ParDo.of(new DoFnMethods()));

    steps.apply(ParDo.of(new PrintLines()));
    p.run().waitUntilFinish();
  }
}
