package dev.beamext.bench.dofns;

import dev.beamext.bench.Contender;
import dev.beamext.bench.Hosts;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.beam.runners.core.DoFnRunner;
import org.apache.beam.runners.core.DoFnRunners;
import org.apache.beam.runners.core.NullSideInputReader;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.DoFnSchemaInformation;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.reflect.DoFnInvokers;
import org.apache.beam.sdk.util.WindowedValueMultiReceiver;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.TupleTag;
import org.apache.beam.sdk.values.WindowedValue;
import org.apache.beam.sdk.values.WindowingStrategy;

/** Hosts a DoFn in the class that the direct, Flink and Spark runners share. */
final class DoFnHost {
  private DoFnHost() {}

  static <T> DoFnRunner<T, String> of(DoFn<T, String> fn, Consumer<Object> out) {
    WindowedValueMultiReceiver receiver =
        new WindowedValueMultiReceiver() {
          @Override
          public <V> void output(TupleTag<V> tag, WindowedValue<V> output) {
            out.accept(output.getValue());
          }
        };
    DoFnInvokers.tryInvokeSetupFor(fn, Contender.Defaults.OPTIONS);
    return DoFnRunners.simpleRunner(
        Contender.Defaults.OPTIONS,
        fn,
        NullSideInputReader.empty(),
        receiver,
        new TupleTag<>("out"),
        List.of(),
        /* stepContext= */ null,
        /* inputCoder= */ null,
        Map.of(),
        WindowingStrategy.globalDefault(),
        DoFnSchemaInformation.create(),
        Map.of());
  }

  /** The DoFn in a transform's expansion, for one that has no public class. */
  @SuppressWarnings("unchecked")
  static DoFn<String, String> within(PTransform<? super PCollection<String>, ?> transform) {
    Pipeline pipeline = Pipeline.create();
    pipeline.apply(Create.empty(StringUtf8Coder.of())).apply(transform);
    return (DoFn<String, String>) Hosts.lastDoFn(pipeline);
  }
}
