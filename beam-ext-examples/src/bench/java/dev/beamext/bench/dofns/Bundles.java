package dev.beamext.bench.dofns;

import dev.beamext.bench.OwnJvm;
import dev.beamext.bench.Stopwatch;
import dev.beamext.transforms.AnalyzeElement;
import dev.beamext.transforms.DoFnMethods;
import dev.beamext.transforms.MapBatches;
import dev.beamext.transforms.SplitWords;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.apache.beam.runners.core.DoFnRunner;
import org.apache.beam.runners.core.metrics.MetricsContainerImpl;
import org.apache.beam.sdk.metrics.MetricsEnvironment;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.values.TypeDescriptors;
import org.apache.beam.sdk.values.WindowedValue;

/** What each DoFn costs for an element, in bundles of three sizes. */
enum Bundles {
  PASS("a DoFn that passes its element on", PassOn::new),
  SPLIT("`SplitWords`, into 16 pieces", SplitWords::new),
  ANALYZE("`AnalyzeElement`", AnalyzeElement::new),
  METHODS("`DoFnMethods`", () -> new DoFnMethods(event -> {})),
  BATCHES(
      "`MapBatches`, with a call that takes no time",
      () ->
          DoFnHost.within(
              MapBatches.into(TypeDescriptors.strings())
                  .via(StringWriter::new, (StringWriter unused, List<String> batch) -> batch)));

  /** About 8 MB, 10 KB and 80 MB of text. The first warms the JVM up. */
  private static final List<Integer> ELEMENTS = List.of(72_000, 90, 720_000);

  private final String label;

  @SuppressWarnings("ImmutableEnumChecker") // The suppliers hold no state.
  private final Supplier<DoFn<? super String, String>> fn;

  Bundles(String label, Supplier<DoFn<? super String, String>> fn) {
    this.label = label;
    this.fn = fn;
  }

  static String table() throws Exception {
    StringBuilder table =
        new StringBuilder(
            "| ns for each element, in a bundle of | 10 KB | 8 MB | 80 MB |\n|---|--:|--:|--:|\n");
    for (Bundles bundles : values()) {
      double[] nanos =
          OwnJvm.medians(
              3,
              List.of("-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch"),
              Bundles.class,
              bundles.name());
      table.append(
          String.format(
              Locale.ROOT,
              "| %s | %,.0f | %,.0f | %,.0f |\n",
              bundles.label,
              nanos[1],
              nanos[0],
              nanos[2]));
    }
    return table.toString();
  }

  @SuppressWarnings("unchecked") // Each DoFn takes strings.
  public static void main(String[] args) throws Exception {

    MetricsEnvironment.setCurrentContainer(new MetricsContainerImpl("step"));
    DoFnRunner<String, String> runner =
        DoFnHost.of((DoFn<String, String>) valueOf(args[0]).fn.get(), Stopwatch.keeper());
    List<WindowedValue<String>> lines = SplitBenchmark.elements(TextShape.CELLS);
    for (int count : ELEMENTS) {
      Stopwatch.Work bundle =
          () -> {
            runner.startBundle();
            for (int i = 0; i < count; i++) {
              runner.processElement(lines.get(i % lines.size()));
            }
            runner.finishBundle();
          };
      System.out.println(
          Stopwatch.medianMillis(bundle, count == ELEMENTS.get(0) ? 1200 : 250) * 1e6 / count);
    }
  }

  private static final class PassOn extends DoFn<String, String> {
    @ProcessElement
    public void process(ProcessContext context) {
      context.output(context.element());
    }
  }
}
