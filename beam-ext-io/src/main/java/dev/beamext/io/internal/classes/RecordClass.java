package dev.beamext.io.internal.classes;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.annotations.SchemaFieldName;
import org.apache.beam.sdk.values.Row;
import org.jspecify.annotations.Nullable;

/** A record class's schema, constructor and accessors. Java 11 knows records only by reflection. */
final class RecordClass {
  final Schema schema;
  private final List<Method> accessors = new ArrayList<>();
  private final List<JavaType> types = new ArrayList<>();
  private final Constructor<?> constructor;

  RecordClass(Class<?> record, Set<Class<?>> enclosing) {
    Set<Class<?>> around = new HashSet<>(enclosing);
    if (!around.add(record)) {
      throw new IllegalArgumentException(record + " holds itself, which no Beam schema can");
    }
    try {
      for (Object component :
          (Object[]) Class.class.getMethod("getRecordComponents").invoke(record)) {
        accessors.add((Method) component.getClass().getMethod("getAccessor").invoke(component));
      }
      constructor =
          record.getDeclaredConstructor(
              accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new));
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("Cannot inspect " + record, e);
    }
    constructor.setAccessible(true);
    Schema.Builder fields = Schema.builder();
    for (Method accessor : accessors) {
      accessor.setAccessible(true);
      JavaType type =
          JavaType.of(accessor.getAnnotatedReturnType(), around, accessor.getAnnotations());
      SchemaFieldName renamed = accessor.getAnnotation(SchemaFieldName.class);
      types.add(type);
      fields.addField(renamed == null ? accessor.getName() : renamed.value(), type.fieldType);
    }
    schema = fields.build();
  }

  static boolean isRecord(Class<?> type) {
    return type.getSuperclass() != null
        && type.getSuperclass().getName().equals("java.lang.Record");
  }

  Object fromRow(Row row) {
    @Nullable Object[] arguments = new Object[types.size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = types.get(i).fromValue(row.getValue(i));
    }
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(constructor + " failed: " + e.getCause(), e);
    }
  }

  Row toRow(Object record) {
    @Nullable Object[] values = new Object[types.size()];
    try {
      for (int i = 0; i < values.length; i++) {
        values[i] = types.get(i).toValue(accessors.get(i).invoke(record));
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot read the components of " + record.getClass(), e);
    }
    return Row.withSchema(schema).attachValues(values);
  }
}
