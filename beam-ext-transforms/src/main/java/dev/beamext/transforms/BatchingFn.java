package dev.beamext.transforms;

import static java.util.Objects.requireNonNull;

import dev.beamext.transforms.BatchCaller.DataFaultException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.metrics.Counter;
import org.apache.beam.sdk.metrics.Metrics;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.windowing.BoundedWindow;
import org.apache.beam.sdk.values.TupleTag;
import org.apache.beam.sdk.values.TypeDescriptor;
import org.apache.beam.sdk.values.ValueInSingleWindow;
import org.joda.time.Duration;
import org.jspecify.annotations.Nullable;

/** Gathers a bundle's elements into batches, and emits each outcome where its input was. */
final class BatchingFn<InputT, OutputT> extends DoFn<InputT, OutputT> {
  private static final long serialVersionUID = 1L;
  private static final Counter BAD_RECORD_COUNT = Metrics.counter(MapBatches.class, "badRecords");

  static final TupleTag<BadRecord> BAD_RECORDS = new TupleTag<>("badRecords");

  private final BatchCall<?, InputT, OutputT> call;
  private final BatchLimits<InputT> limits;
  private final Coder<InputT> inputCoder;
  private final TypeDescriptor<OutputT> outputType;

  private final List<ValueInSingleWindow<InputT>> pending = new ArrayList<>();
  private long pendingWeight;
  private transient @Nullable BatchCaller<?, InputT, OutputT> caller;

  BatchingFn(
      BatchCall<?, InputT, OutputT> call,
      BatchLimits<InputT> limits,
      Coder<InputT> inputCoder,
      TypeDescriptor<OutputT> outputType) {
    this.call = call;
    this.limits = limits;
    this.inputCoder = inputCoder;
    this.outputType = outputType;
  }

  @Setup
  public void setup() throws Exception {
    caller = new BatchCaller<>(call);
    caller.open();
  }

  @StartBundle
  public void startBundle() {
    // The runner delivers a failed bundle's elements again, so what that left behind must go.
    clear();
  }

  @ProcessElement
  public void process(ProcessContext context, BoundedWindow window) throws Exception {
    long weight = limits.weigh(context.element());
    if (!limits.hasRoom(pendingWeight, weight)) {
      flushMidBundle(context);
    }
    pending.add(
        ValueInSingleWindow.of(context.element(), context.timestamp(), window, context.pane()));
    pendingWeight += weight;
    if (limits.isFull(pending.size(), pendingWeight)) {
      flushMidBundle(context);
    }
  }

  @FinishBundle
  public void finishBundle(FinishBundleContext context) throws Exception {
    flush(
        (in, result) -> context.output(result, in.getTimestamp(), in.getWindow()),
        (in, bad) -> context.output(BAD_RECORDS, bad, in.getTimestamp(), in.getWindow()));
  }

  @Teardown
  public void teardown() throws Exception {
    if (caller != null) {
      caller.close();
    }
  }

  private void flushMidBundle(ProcessContext context) throws Exception {
    flush(
        (in, result) ->
            context.outputWindowedValue(
                result, in.getTimestamp(), List.of(in.getWindow()), in.getPaneInfo()),
        (in, bad) ->
            context.outputWindowedValue(
                BAD_RECORDS, bad, in.getTimestamp(), List.of(in.getWindow()), in.getPaneInfo()));
  }

  private void flush(
      BiConsumer<ValueInSingleWindow<InputT>, OutputT> onResult,
      BiConsumer<ValueInSingleWindow<InputT>, BadRecord> onBadRecord)
      throws Exception {
    if (!pending.isEmpty()) {
      resolve(pending, onResult, onBadRecord);
      clear();
    }
  }

  /** Gives each element a result or a bad record, halving the batch around data faults. */
  private void resolve(
      List<ValueInSingleWindow<InputT>> batch,
      BiConsumer<ValueInSingleWindow<InputT>, OutputT> onResult,
      BiConsumer<ValueInSingleWindow<InputT>, BadRecord> onBadRecord)
      throws Exception {
    List<InputT> values = new ArrayList<>(batch.size());
    batch.forEach(element -> values.add(element.getValue()));
    List<OutputT> results;
    try {
      results = requireNonNull(caller, "setup has not run").call(values);
    } catch (DataFaultException fault) {
      if (batch.size() == 1) {
        BAD_RECORD_COUNT.inc();
        onBadRecord.accept(batch.get(0), badRecord(values.get(0), fault.declared));
      } else {
        int middle = batch.size() / 2;
        resolve(batch.subList(0, middle), onResult, onBadRecord);
        resolve(batch.subList(middle, batch.size()), onResult, onBadRecord);
      }
      return;
    }
    for (int i = 0; i < batch.size(); i++) {
      onResult.accept(batch.get(i), results.get(i));
    }
  }

  // BadRecord.fromExceptionInformation would refuse a null element.
  private BadRecord badRecord(InputT element, Exception fault) throws IOException {
    return BadRecord.builder()
        .setRecord(
            BadRecord.Record.builder()
                .addHumanReadableJson(element)
                .addCoderAndEncodedRecord(inputCoder, element)
                .build())
        .setFailure(
            BadRecord.Failure.builder()
                .setDescription("The batch function failed on this element alone.")
                .setException(fault.toString())
                .addExceptionStackTrace(fault)
                .build())
        .build();
  }

  private void clear() {
    pending.clear();
    pendingWeight = 0;
  }

  /**
   * A full batch is emitted while its last element is in process, and the others may be any amount
   * older. That makes no result late: a runner holds the watermark until the bundle is done.
   */
  @Override
  @SuppressWarnings("deprecation") // Beam has no replacement.
  public Duration getAllowedTimestampSkew() {
    // All of Beam's time. Long.MAX_VALUE would overflow in its check, at an exception for each
    // result.
    return new Duration(BoundedWindow.TIMESTAMP_MIN_VALUE, BoundedWindow.TIMESTAMP_MAX_VALUE);
  }

  @Override
  public TypeDescriptor<OutputT> getOutputTypeDescriptor() {
    return outputType;
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder.delegate(call).delegate(limits);
  }
}
