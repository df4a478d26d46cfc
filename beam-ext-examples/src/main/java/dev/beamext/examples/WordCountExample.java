package dev.beamext.examples;

import dev.beamext.io.FormatIO;
import dev.beamext.io.formats.Lines;
import dev.beamext.transforms.SplitWords;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.transforms.Count;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.values.TypeDescriptors;

/** Counts the words between the spaces of text files. */
public final class WordCountExample {
  private WordCountExample() {}

  /** Takes {@code --input} and Beam's own flags. */
  public static void main(String[] args) {
    InputOptions options =
        PipelineOptionsFactory.fromArgs(args).withValidation().as(InputOptions.class);
    Pipeline p = Pipeline.create(options);

    p.apply(FormatIO.read(Lines.format(), StringUtf8Coder.of()).from(options.getInput()))
        .apply(ParDo.of(new SplitWords(" ").trimmed().omittingEmpty()))
        .apply(Count.perElement())
        .apply(
            MapElements.into(TypeDescriptors.strings())
                .via(word -> word.getKey() + ": " + word.getValue()))
        .apply(ParDo.of(new PrintLines()));

    p.run().waitUntilFinish();
  }
}
