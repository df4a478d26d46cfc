package dev.beamext.transforms;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.windowing.BoundedWindow;
import org.joda.time.Instant;

/**
 * Shows the life cycle of a {@link DoFn} as a runner drives it.
 *
 * <pre>{@code
 * PCollection<String> steps = plants.apply(ParDo.of(new DoFnMethods()));
 * }</pre>
 *
 * <p>The methods that cannot emit are reported as they happen: {@code __init__}, {@code setup},
 * {@code start_bundle} and {@code teardown}. The others emit: {@code * process: X} for each
 * element, and {@code * finish_bundle: 🌱🌳🌍} once in each window that the bundle touched, at the
 * latest timestamp that the bundle had there.
 *
 * <p>{@code __init__} is reported once, where the pipeline is built. Workers run deserialized
 * copies, each of which begins at {@code setup}. A runner may skip {@code teardown}.
 */
public final class DoFnMethods extends DoFn<Object, String> {
  private static final long serialVersionUID = 1L;

  /** Hears of life-cycle events. It is serialized with the DoFn, so each copy has its own. */
  @FunctionalInterface
  public interface Listener extends Serializable {
    /** Takes {@code __init__}, {@code setup}, {@code start_bundle} or {@code teardown}. */
    void onEvent(String event);
  }

  private final Listener listener;
  private final Map<BoundedWindow, Instant> latestByWindow = new LinkedHashMap<>();

  /** Reports to standard output. */
  public DoFnMethods() {
    this(new StandardOutput());
  }

  /** Reports to {@code listener}. */
  public DoFnMethods(Listener listener) {
    this.listener = Objects.requireNonNull(listener, "listener");
    listener.onEvent("__init__");
  }

  /** Called by the runner before a copy's first bundle. */
  @Setup
  public void setup() {
    listener.onEvent("setup");
  }

  /** Called by the runner before each bundle. */
  @StartBundle
  public void startBundle() {
    // A bundle that failed never reached finishBundle.
    latestByWindow.clear();
    listener.onEvent("start_bundle");
  }

  /** Called by the runner for each element and window. */
  @ProcessElement
  public void process(ProcessContext context, BoundedWindow window) {
    latestByWindow.merge(window, context.timestamp(), (a, b) -> a.isAfter(b) ? a : b);
    context.output("* process: " + context.element());
  }

  /** Called by the runner after each bundle. */
  @FinishBundle
  public void finishBundle(FinishBundleContext context) {
    latestByWindow.forEach(
        (window, latest) -> {
          // An upstream step may have moved an element's timestamp past the end of its window.
          Instant last = window.maxTimestamp();
          context.output("* finish_bundle: 🌱🌳🌍", latest.isAfter(last) ? last : latest, window);
        });
    latestByWindow.clear();
  }

  /** Called by the runner, if at all, when it discards a copy. */
  @Teardown
  public void teardown() {
    listener.onEvent("teardown");
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder.add(DisplayData.item("listener", listener.getClass()).withLabel("Listener"));
  }

  private static final class StandardOutput implements Listener {
    private static final long serialVersionUID = 1L;

    @Override
    public void onEvent(String event) {
      System.out.println(event);
    }
  }
}
