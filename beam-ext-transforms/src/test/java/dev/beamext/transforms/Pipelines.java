package dev.beamext.transforms;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.coders.ListCoder;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.Flatten;
import org.apache.beam.sdk.transforms.GroupByKey;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.Values;
import org.apache.beam.sdk.transforms.WithKeys;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;
import org.apache.beam.sdk.transforms.windowing.BoundedWindow;
import org.apache.beam.sdk.transforms.windowing.IntervalWindow;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.TimestampedValue;
import org.joda.time.Instant;

/** Inputs with known bundles, and views of outputs that show their time and window. */
final class Pipelines {
  private Pipelines() {}

  static Instant second(long second) {
    return Instant.ofEpochSecond(second);
  }

  static TimestampedValue<String> at(long second, String value) {
    return TimestampedValue.of(value, second(second));
  }

  /** The direct runner keeps what one element expands to in one bundle, in order. */
  static PCollection<String> oneBundle(Pipeline p, List<TimestampedValue<String>> elements) {
    ListCoder<TimestampedValue<String>> coder =
        ListCoder.of(TimestampedValue.TimestampedValueCoder.of(StringUtf8Coder.of()));
    return p.apply(Create.<List<TimestampedValue<String>>>of(List.of(elements)).withCoder(coder))
        .apply(Flatten.iterables())
        .apply(ParDo.of(new Stamp()));
  }

  static PCollection<String> oneBundle(Pipeline p, String... elements) {
    return oneBundle(p, List.of(elements).stream().map(element -> at(0, element)).toList());
  }

  /** Gives {@code value@second in [start,end)}, with no window part in the global window. */
  static PCollection<String> placed(PCollection<String> values) {
    return values.apply(ParDo.of(new Place()));
  }

  /** Passes values through a grouping, which gives each a pane and drops the expired ones. */
  static PCollection<String> regrouped(PCollection<String> values) {
    return values
        .apply(WithKeys.of("key"))
        .apply(GroupByKey.create())
        .apply(Values.create())
        .apply(Flatten.iterables());
  }

  static Map<String, String> displayData(HasDisplayData component) {
    return DisplayData.from(component).items().stream()
        .collect(toMap(DisplayData.Item::getKey, item -> String.valueOf(item.getValue())));
  }

  private static class Stamp extends DoFn<TimestampedValue<String>, String> {
    @ProcessElement
    public void process(ProcessContext c) {
      c.outputWithTimestamp(c.element().getValue(), c.element().getTimestamp());
    }
  }

  private static class Place extends DoFn<String, String> {
    @ProcessElement
    public void process(ProcessContext c, BoundedWindow window) {
      String place = c.element() + "@" + c.timestamp().getMillis() / 1000;
      if (window instanceof IntervalWindow w) {
        place += " in [" + w.start().getMillis() / 1000 + "," + w.end().getMillis() / 1000 + ")";
      }
      c.output(place);
    }
  }
}
