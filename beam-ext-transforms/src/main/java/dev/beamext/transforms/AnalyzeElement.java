package dev.beamext.transforms;

import java.math.BigDecimal;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.windowing.BoundedWindow;
import org.apache.beam.sdk.transforms.windowing.GlobalWindow;
import org.apache.beam.sdk.transforms.windowing.IntervalWindow;
import org.apache.beam.sdk.transforms.windowing.PaneInfo;
import org.joda.time.Duration;
import org.joda.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Emits a text report on the timestamp, window and pane of each element, once for each window that
 * the element is in.
 *
 * <pre>{@code
 * PCollection<String> reports = events.apply(ParDo.of(new AnalyzeElement<>()));
 * }</pre>
 *
 * <p>A report has a {@code # timestamp} block, a {@code # window} block and, once a trigger has
 * fired, a {@code # pane} block. It is the same in every time zone and locale. Years outside 0000
 * to 9999, which RFC 3339 cannot express, take ISO 8601's signed form.
 *
 * @param <T> the type of the elements, whose values are not looked at
 */
public final class AnalyzeElement<T> extends DoFn<T, String> {
  private static final long serialVersionUID = 1L;

  /** Most elements are in the window of the one before, whose block is most of the work. */
  private transient @Nullable BoundedWindow lastWindow;

  private transient @Nullable String lastWindowBlock;

  /** Called by the runner for each element and window. */
  @ProcessElement
  public void process(
      @Timestamp Instant timestamp,
      BoundedWindow window,
      PaneInfo pane,
      OutputReceiver<String> out) {
    if (!window.equals(lastWindow)) {
      lastWindowBlock = windowBlock(window);
      lastWindow = window;
    }
    String report = timestampBlock(timestamp) + "\n\n" + lastWindowBlock;
    out.output(pane.isUnknown() ? report : report + "\n\n" + paneBlock(pane));
  }

  private static String timestampBlock(Instant timestamp) {
    String rfc3339 = rfc3339(timestamp);
    return String.join(
        "\n",
        "# timestamp",
        "type(timestamp) -> " + timestamp.getClass().getName(),
        "timestamp.micros -> " + Math.multiplyExact(timestamp.getMillis(), 1000),
        "timestamp.to_rfc3339() -> " + rfc3339,
        "timestamp.to_utc_datetime() -> " + utcDateTime(rfc3339));
  }

  private static String windowBlock(BoundedWindow window) {
    return String.join(
        "\n",
        "# window",
        "type(window) -> " + window.getClass().getName(),
        "window.start -> " + start(window),
        "window.end -> " + bound(window.maxTimestamp().plus(Duration.millis(1))),
        "window.max_timestamp() -> " + bound(window.maxTimestamp()));
  }

  private static String paneBlock(PaneInfo pane) {
    return String.join(
        "\n",
        "# pane",
        "pane.timing -> " + pane.getTiming(),
        "pane.index -> " + pane.getIndex(),
        "pane.is_first -> " + pane.isFirst(),
        "pane.is_last -> " + pane.isLast());
  }

  private static String start(BoundedWindow window) {
    if (window instanceof IntervalWindow) {
      return bound(((IntervalWindow) window).start());
    }
    // BoundedWindow itself has only an upper bound.
    return window instanceof GlobalWindow ? bound(BoundedWindow.TIMESTAMP_MIN_VALUE) : "unknown";
  }

  private static String bound(Instant time) {
    String seconds = BigDecimal.valueOf(time.getMillis(), 3).stripTrailingZeros().toPlainString();
    return seconds + " (" + utcDateTime(rfc3339(time)) + ")";
  }

  private static String rfc3339(Instant time) {
    return java.time.Instant.ofEpochMilli(time.getMillis()).toString();
  }

  private static String utcDateTime(String rfc3339) {
    return rfc3339.replace('T', ' ').replace("Z", "");
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder.add(DisplayData.item("timeZone", "UTC").withLabel("Time zone of the report"));
  }
}
