package dev.beamext.bench;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.beam.sdk.values.Row;

/** A digest of every value of every element, in order. */
public final class Checksum implements Consumer<Object> {
  private static final Map<Class<?>, List<Method>> ACCESSORS = new ConcurrentHashMap<>();

  private long digest;

  @Override
  public void accept(Object element) {
    if (element instanceof Row row) {
      row.getValues().forEach(this);
    } else if (element instanceof List<?> list) {
      list.forEach(this);
    } else if (element instanceof Record record) {
      components(record);
    } else if (element instanceof Supplier<?> wrapper) {
      accept(wrapper.get());
    } else if (element instanceof org.joda.time.ReadableInstant instant) {
      accept(instant.getMillis());
    } else {
      digest = digest * 1_000_003 + Objects.hashCode(element);
    }
  }

  public long value() {
    return digest;
  }

  private void components(Record record) {
    try {
      for (Method accessor : ACCESSORS.computeIfAbsent(record.getClass(), Checksum::accessors)) {
        accept(accessor.invoke(record));
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  private static List<Method> accessors(Class<?> record) {
    return Stream.of(record.getRecordComponents()).map(RecordComponent::getAccessor).toList();
  }

  /** The checksum of what these contenders read. It throws unless they all agree. */
  static long agreed(Path file, List<Contender> contenders) throws Exception {
    Long agreed = null;
    for (Contender contender : contenders) {
      Checksum checksum = new Checksum();
      contender.reader().read(file, checksum);
      if (checksum.value() == 0 || (agreed != null && agreed != checksum.value())) {
        throw new IllegalStateException(contender.name() + " reads other values in " + file);
      }
      agreed = checksum.value();
    }
    return agreed;
  }
}
