package dev.beamext.transforms;

import dev.beamext.transforms.MapBatches.BatchFunction;
import dev.beamext.transforms.MapBatches.ResourceFactory;
import java.io.Serializable;
import org.apache.beam.sdk.transforms.SerializableFunction;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;
import org.jspecify.annotations.Nullable;

/** The user's description of a call and its failures. A {@link BatchCaller} carries it out. */
final class BatchCall<ResourceT extends AutoCloseable, InputT, OutputT>
    implements Serializable, HasDisplayData {
  private static final long serialVersionUID = 1L;

  final ResourceFactory<ResourceT> factory;
  final BatchFunction<ResourceT, InputT, OutputT> function;
  final RetryPolicy retries;
  private final @Nullable SerializableFunction<Exception, Boolean> dataFaults;

  private BatchCall(
      ResourceFactory<ResourceT> factory,
      BatchFunction<ResourceT, InputT, OutputT> function,
      RetryPolicy retries,
      @Nullable SerializableFunction<Exception, Boolean> dataFaults) {
    this.factory = factory;
    this.function = function;
    this.retries = retries;
    this.dataFaults = dataFaults;
  }

  static <ResourceT extends AutoCloseable, InputT, OutputT>
      BatchCall<ResourceT, InputT, OutputT> of(
          ResourceFactory<ResourceT> factory, BatchFunction<ResourceT, InputT, OutputT> function) {
    return new BatchCall<>(factory, function, RetryPolicy.NEVER, null);
  }

  BatchCall<ResourceT, InputT, OutputT> withRetries(RetryPolicy policy) {
    return new BatchCall<>(factory, function, policy, dataFaults);
  }

  BatchCall<ResourceT, InputT, OutputT> withDataFaults(
      SerializableFunction<Exception, Boolean> predicate) {
    return new BatchCall<>(factory, function, retries, predicate);
  }

  boolean isDataFault(Exception failure) {
    return dataFaults != null && dataFaults.apply(failure);
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder
        .add(DisplayData.item("resourceFactory", factory.getClass()).withLabel("Resource factory"))
        .add(DisplayData.item("batchFunction", function.getClass()).withLabel("Batch function"))
        .addIfNotDefault(
            DisplayData.item("errorHandler", dataFaults != null).withLabel("Diverts data faults"),
            false)
        .delegate(retries);
  }
}
