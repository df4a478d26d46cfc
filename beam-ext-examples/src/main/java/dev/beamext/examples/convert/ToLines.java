package dev.beamext.examples.convert;

import org.apache.beam.sdk.metrics.Metrics;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.SerializableFunction;

/** Renders each element as a line, and counts them a bundle at a time. */
final class ToLines<T> extends DoFn<T, String> {
  private static final long serialVersionUID = 1L;
  private static final int STEP = 1 << 10;

  private final SerializableFunction<T, String> render;
  private final String counter;
  private final String progress;
  private long count;

  ToLines(SerializableFunction<T, String> render, String counter, String progress) {
    this.render = render;
    this.counter = counter;
    this.progress = progress;
  }

  @StartBundle
  public void start() {
    count = 0;
  }

  @ProcessElement
  public void process(ProcessContext context) {
    // An OutputReceiver would fill in an OutputBuilder for every line.
    context.output(render.apply(context.element()));
    if (++count % STEP == 0) {
      Progress.add(progress, STEP);
    }
  }

  @FinishBundle
  public void finish() {
    Progress.add(progress, count % STEP);
    Metrics.counter(Progress.NAMESPACE, counter).inc(count);
  }
}
