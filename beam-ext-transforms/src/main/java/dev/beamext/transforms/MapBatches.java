package dev.beamext.transforms;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.List;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.SerializableFunction;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.PCollectionTuple;
import org.apache.beam.sdk.values.TupleTag;
import org.apache.beam.sdk.values.TupleTagList;
import org.apache.beam.sdk.values.TypeDescriptor;
import org.joda.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Maps elements through a database, service or model with one call for each batch.
 *
 * <pre>{@code
 * PCollection<String> names =
 *     ids.apply(
 *         MapBatches.into(TypeDescriptors.strings())
 *             .via(() -> Client.connect(url), (Client client, List<Long> batch) -> client.names(batch))
 *             .withMaxBatchSize(500)
 *             .withRetries(3, Duration.millis(200)));
 * }</pre>
 *
 * <p>A batch is sent when it is full and when the bundle ends, so there is no key, state or
 * shuffle, and no batch is larger than the runner's bundle. Each result has its own input's
 * timestamp and window. It has its input's pane too, unless it was flushed at the end of a bundle,
 * where Beam lets no pane be set. An element that is in several windows is sent once for each.
 *
 * <p><b>Calls must be idempotent.</b> Retries, the search for bad elements and the runner's own
 * bundle retries all send an element again. A call must also finish its work, such as a commit,
 * before it returns: a runner may never close the resource.
 *
 * <p>Metrics, in this class's namespace, are the distributions {@code batchSize} and {@code
 * callMicros}, which cover every call, and the counters {@code retries} and {@code badRecords}.
 *
 * @param <InputT> the type of the elements
 * @param <OutputT> the type of the results
 */
public final class MapBatches<InputT, OutputT>
    extends PTransform<PCollection<InputT>, PCollection<OutputT>> {
  private static final long serialVersionUID = 1L;

  /** Opens the resource that calls go through. It is used by one thread at a time. */
  @FunctionalInterface
  public interface ResourceFactory<ResourceT extends AutoCloseable> extends Serializable {
    /** Opens a resource: in setup, and again after a failure that is not a data fault. */
    ResourceT open() throws Exception;
  }

  /** Makes one call for one batch. */
  @FunctionalInterface
  public interface BatchFunction<ResourceT, InputT, OutputT> extends Serializable {
    /**
     * Returns one result for each element, in the same order.
     *
     * @param batch an unmodifiable list that is never empty
     */
    List<OutputT> apply(ResourceT resource, List<InputT> batch) throws Exception;
  }

  /** A {@link MapBatches} that has a result type and still needs its function. */
  public static final class Into<OutputT> {
    private final TypeDescriptor<OutputT> outputType;

    private Into(TypeDescriptor<OutputT> outputType) {
      this.outputType = outputType;
    }

    /** Maps each batch with {@code function}, through a resource that {@code factory} opens. */
    public <ResourceT extends AutoCloseable, InputT> MapBatches<InputT, OutputT> via(
        ResourceFactory<ResourceT> factory, BatchFunction<ResourceT, InputT, OutputT> function) {
      BatchCall<ResourceT, InputT, OutputT> call =
          BatchCall.of(requireNonNull(factory, "factory"), requireNonNull(function, "function"));
      return new MapBatches<>(outputType, call, BatchLimits.defaults(), null);
    }
  }

  private final TypeDescriptor<OutputT> outputType;
  private final BatchCall<?, InputT, OutputT> call;
  private final BatchLimits<InputT> limits;
  private final transient @Nullable ErrorHandler<BadRecord, ?> errorHandler;

  private MapBatches(
      TypeDescriptor<OutputT> outputType,
      BatchCall<?, InputT, OutputT> call,
      BatchLimits<InputT> limits,
      @Nullable ErrorHandler<BadRecord, ?> errorHandler) {
    this.outputType = outputType;
    this.call = call;
    this.limits = limits;
    this.errorHandler = errorHandler;
  }

  /** Begins with the type of the results, from which Beam infers their coder or schema. */
  public static <OutputT> Into<OutputT> into(TypeDescriptor<OutputT> outputType) {
    return new Into<>(requireNonNull(outputType, "outputType"));
  }

  /** Bounds the number of elements in a batch. The default is 100. */
  public MapBatches<InputT, OutputT> withMaxBatchSize(int maxSize) {
    return new MapBatches<>(outputType, call, limits.withMaxSize(maxSize), errorHandler);
  }

  /**
   * Also bounds the total weight of a batch, in whatever unit {@code weigher} counts. An element
   * that is heavier than the bound is sent alone.
   */
  public MapBatches<InputT, OutputT> withMaxBatchWeight(
      long maxWeight, SerializableFunction<? super InputT, Long> weigher) {
    BatchLimits<InputT> weighed =
        limits.withMaxWeight(maxWeight, requireNonNull(weigher, "weigher"));
    return new MapBatches<>(outputType, call, weighed, errorHandler);
  }

  /**
   * Tries a failed call, or a failure to open the resource, up to {@code maxRetries} more times
   * before failing the bundle. Each retry has a newly opened resource. The default is no retries.
   *
   * <p>The back-off starts at {@code initialBackoff} and doubles until it reaches a minute. Each
   * pause is up to half as long again, at random, so that workers do not all return at once.
   */
  public MapBatches<InputT, OutputT> withRetries(int maxRetries, Duration initialBackoff) {
    RetryPolicy retries =
        new RetryPolicy(maxRetries, requireNonNull(initialBackoff, "initialBackoff"));
    return new MapBatches<>(outputType, call.withRetries(retries), limits, errorHandler);
  }

  /**
   * Declares that {@code dataFault} and its subclasses are the fault of an element. See {@link
   * #withErrorHandler(ErrorHandler, SerializableFunction)}.
   */
  public MapBatches<InputT, OutputT> withErrorHandler(
      ErrorHandler<BadRecord, ?> errorHandler, Class<? extends Exception> dataFault) {
    requireNonNull(dataFault, "dataFault");
    return withErrorHandler(errorHandler, failure -> dataFault.isInstance(failure));
  }

  /**
   * Sends the elements at fault to {@code errorHandler}, and maps the rest.
   *
   * <p>A batch whose call throws an exception that {@code isDataFault} accepts is not retried but
   * halved, again and again, and each element that fails alone becomes a {@link BadRecord}. Any
   * other failure fails the bundle, so accept only exceptions that an outage cannot cause.
   */
  public MapBatches<InputT, OutputT> withErrorHandler(
      ErrorHandler<BadRecord, ?> errorHandler,
      SerializableFunction<Exception, Boolean> isDataFault) {
    return new MapBatches<>(
        outputType,
        call.withDataFaults(requireNonNull(isDataFault, "isDataFault")),
        limits,
        requireNonNull(errorHandler, "errorHandler"));
  }

  @Override
  public PCollection<OutputT> expand(PCollection<InputT> input) {
    BatchingFn<InputT, OutputT> fn = toDoFn(input.getCoder());
    if (errorHandler == null) {
      return input.apply("Call", ParDo.of(fn));
    }
    TupleTag<OutputT> results = new TupleTag<>("results");
    PCollectionTuple outputs =
        input.apply(
            "Call", ParDo.of(fn).withOutputTags(results, TupleTagList.of(BatchingFn.BAD_RECORDS)));
    errorHandler.addErrorCollection(
        outputs.get(BatchingFn.BAD_RECORDS).setCoder(BadRecord.getCoder(input.getPipeline())));
    return outputs.get(results);
  }

  BatchingFn<InputT, OutputT> toDoFn(Coder<InputT> inputCoder) {
    return new BatchingFn<>(call, limits, inputCoder, outputType);
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder.delegate(call).delegate(limits);
  }
}
