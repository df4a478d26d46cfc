package dev.beamext.transforms;

import java.io.Serializable;
import org.apache.beam.sdk.transforms.SerializableFunction;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;
import org.jspecify.annotations.Nullable;

/** How large a batch may grow, by count and by weight. */
final class BatchLimits<T> implements Serializable, HasDisplayData {
  private static final long serialVersionUID = 1L;

  private final int maxSize;
  private final long maxWeight;
  private final @Nullable SerializableFunction<? super T, Long> weigher;

  private BatchLimits(
      int maxSize, long maxWeight, @Nullable SerializableFunction<? super T, Long> weigher) {
    if (maxSize < 1) {
      throw new IllegalArgumentException("The batch size must be at least 1, not " + maxSize + ".");
    }
    if (maxWeight < 1) {
      throw new IllegalArgumentException(
          "The batch weight must be at least 1, not " + maxWeight + ".");
    }
    this.maxSize = maxSize;
    this.maxWeight = maxWeight;
    this.weigher = weigher;
  }

  static <T> BatchLimits<T> defaults() {
    return new BatchLimits<>(100, Long.MAX_VALUE, null);
  }

  BatchLimits<T> withMaxSize(int size) {
    return new BatchLimits<>(size, maxWeight, weigher);
  }

  BatchLimits<T> withMaxWeight(long weight, SerializableFunction<? super T, Long> newWeigher) {
    return new BatchLimits<>(maxSize, weight, newWeigher);
  }

  long weigh(T element) {
    if (weigher == null) {
      return 0;
    }
    Long weight = weigher.apply(element);
    if (weight == null || weight < 0) {
      throw new IllegalArgumentException(
          "The weigher must return a weight of 0 or more, not " + weight + ".");
    }
    return weight;
  }

  boolean hasRoom(long batchWeight, long elementWeight) {
    // A subtraction, because the sum could overflow.
    return elementWeight <= maxWeight - batchWeight;
  }

  boolean isFull(int batchSize, long batchWeight) {
    return batchSize >= maxSize || batchWeight >= maxWeight;
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder.add(DisplayData.item("maxBatchSize", maxSize).withLabel("Maximum batch size"));
    if (weigher != null) {
      builder.add(DisplayData.item("maxBatchWeight", maxWeight).withLabel("Maximum batch weight"));
    }
  }
}
