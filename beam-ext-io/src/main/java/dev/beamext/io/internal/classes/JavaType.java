package dev.beamext.io.internal.classes;

import java.lang.annotation.Annotation;
import java.lang.invoke.MethodType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.apache.beam.sdk.schemas.logicaltypes.EnumerationType;
import org.apache.beam.sdk.schemas.logicaltypes.NanosDuration;
import org.apache.beam.sdk.schemas.logicaltypes.NanosInstant;
import org.apache.beam.sdk.schemas.logicaltypes.SqlTypes;
import org.apache.beam.sdk.values.Row;
import org.jspecify.annotations.Nullable;

/** The type of a record's component, with its way to and from a row's value. */
final class JavaType {
  private static final Map<Class<?>, FieldType> PLAIN =
      Map.ofEntries(
          Map.entry(Byte.class, FieldType.BYTE),
          Map.entry(Short.class, FieldType.INT16),
          Map.entry(Integer.class, FieldType.INT32),
          Map.entry(Long.class, FieldType.INT64),
          Map.entry(Float.class, FieldType.FLOAT),
          Map.entry(Double.class, FieldType.DOUBLE),
          Map.entry(Boolean.class, FieldType.BOOLEAN),
          Map.entry(String.class, FieldType.STRING),
          Map.entry(BigDecimal.class, FieldType.DECIMAL),
          Map.entry(byte[].class, FieldType.BYTES),
          Map.entry(org.joda.time.Instant.class, FieldType.DATETIME),
          Map.entry(Instant.class, FieldType.logicalType(new NanosInstant())),
          Map.entry(Duration.class, FieldType.logicalType(new NanosDuration())),
          Map.entry(LocalDate.class, FieldType.logicalType(SqlTypes.DATE)),
          Map.entry(LocalTime.class, FieldType.logicalType(SqlTypes.TIME)),
          Map.entry(LocalDateTime.class, FieldType.logicalType(SqlTypes.DATETIME)),
          Map.entry(UUID.class, FieldType.logicalType(SqlTypes.UUID)));

  final FieldType fieldType;
  private final UnaryOperator<Object> read;
  private final UnaryOperator<Object> write;

  private JavaType(FieldType fieldType, UnaryOperator<Object> read, UnaryOperator<Object> write) {
    this.fieldType = fieldType;
    this.read = read;
    this.write = write;
  }

  @Nullable Object fromValue(@Nullable Object value) {
    return value == null ? null : read.apply(value);
  }

  @Nullable Object toValue(@Nullable Object value) {
    return value == null ? null : write.apply(value);
  }

  /** As in Beam's own schemas, any annotation named Nullable makes it nullable. */
  static JavaType of(AnnotatedType annotated, Set<Class<?>> enclosing, Annotation... declared) {
    boolean nullable =
        Stream.concat(Arrays.stream(declared), Arrays.stream(annotated.getAnnotations()))
            .anyMatch(annotation -> annotation.annotationType().getSimpleName().equals("Nullable"));
    JavaType type = required(annotated, enclosing);
    return new JavaType(type.fieldType.withNullable(nullable), type.read, type.write);
  }

  private static JavaType required(AnnotatedType annotated, Set<Class<?>> enclosing) {
    Type type = annotated.getType();
    if (type instanceof ParameterizedType) {
      Type raw = ((ParameterizedType) type).getRawType();
      AnnotatedType[] arguments =
          ((AnnotatedParameterizedType) annotated).getAnnotatedActualTypeArguments();
      if (raw.equals(List.class)) {
        return list(of(arguments[0], enclosing));
      } else if (raw.equals(Map.class)) {
        return map(of(arguments[0], enclosing), of(arguments[1], enclosing));
      }
    } else if (type instanceof Class) {
      Class<?> raw = (Class<?>) type;
      FieldType plain = PLAIN.get(MethodType.methodType(raw).wrap().returnType());
      if (plain != null) {
        return new JavaType(plain, UnaryOperator.identity(), UnaryOperator.identity());
      } else if (raw.isEnum()) {
        return enumeration(raw.getEnumConstants());
      } else if (RecordClass.isRecord(raw)) {
        RecordClass record = new RecordClass(raw, enclosing);
        return new JavaType(
            FieldType.row(record.schema), row -> record.fromRow((Row) row), record::toRow);
      }
    }
    throw new IllegalArgumentException("A record's component cannot be a " + type.getTypeName());
  }

  private static JavaType enumeration(Object[] constants) {
    EnumerationType type =
        EnumerationType.create(
            Arrays.stream(constants).map(c -> ((Enum<?>) c).name()).toArray(String[]::new));
    return new JavaType(
        FieldType.logicalType(type),
        value -> constants[((EnumerationType.Value) value).getValue()],
        constant -> type.valueOf(((Enum<?>) constant).name()));
  }

  private static JavaType list(JavaType element) {
    return new JavaType(
        FieldType.array(element.fieldType),
        list ->
            ((Collection<?>) list).stream().map(element::fromValue).collect(Collectors.toList()),
        list -> ((Collection<?>) list).stream().map(element::toValue).collect(Collectors.toList()));
  }

  private static JavaType map(JavaType keys, JavaType values) {
    return new JavaType(
        FieldType.map(keys.fieldType, values.fieldType),
        map -> convert((Map<?, ?>) map, keys::fromValue, values::fromValue),
        map -> convert((Map<?, ?>) map, keys::toValue, values::toValue));
  }

  private static Map<?, ?> convert(
      Map<?, ?> map, UnaryOperator<@Nullable Object> keys, UnaryOperator<@Nullable Object> values) {
    Map<@Nullable Object, @Nullable Object> converted = new LinkedHashMap<>();
    map.forEach((key, value) -> converted.put(keys.apply(key), values.apply(value)));
    return converted;
  }
}
