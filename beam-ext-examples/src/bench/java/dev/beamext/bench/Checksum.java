package dev.beamext.bench;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.beam.sdk.values.Row;

/** A digest of every value of every element, in order. */
public final class Checksum implements Consumer<Object> {
  private long digest;

  @Override
  public void accept(Object element) {
    if (element instanceof Row row) {
      row.getValues().forEach(this);
    } else if (element instanceof List<?> list) {
      list.forEach(this);
    } else if (element instanceof org.joda.time.ReadableInstant instant) {
      accept(instant.getMillis());
    } else {
      digest = digest * 1_000_003 + Objects.hashCode(element);
    }
  }

  public long value() {
    return digest;
  }
}
