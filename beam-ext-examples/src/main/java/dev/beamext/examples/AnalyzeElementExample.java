package dev.beamext.examples;

import dev.beamext.transforms.AnalyzeElement;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.windowing.FixedWindows;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.TimestampedValue;
import org.joda.time.Duration;
import org.joda.time.Instant;

/** The second pipeline of Beam's ParDo documentation: a DoFn that sees timestamp and window. */
public final class AnalyzeElementExample {
  private AnalyzeElementExample() {}

  /** Takes Beam's own flags. */
  public static void main(String[] args) {
    Pipeline p = Pipeline.create(PipelineOptionsFactory.fromArgs(args).withValidation().create());

    PCollection<String> reports =
        p.apply(Create.timestamped(TimestampedValue.of(":)", Instant.ofEpochSecond(1584675660))))
            .apply(Window.into(FixedWindows.of(Duration.standardSeconds(30))))
            .apply(ParDo.of(new AnalyzeElement<>()));

    reports.apply(ParDo.of(new PrintLines()));
    p.run().waitUntilFinish();
  }
}
