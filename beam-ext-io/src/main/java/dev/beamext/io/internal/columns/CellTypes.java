package dev.beamext.io.internal.columns;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.apache.beam.sdk.schemas.logicaltypes.EnumerationType;
import org.apache.beam.sdk.schemas.logicaltypes.NanosDuration;
import org.apache.beam.sdk.schemas.logicaltypes.NanosInstant;
import org.apache.beam.sdk.schemas.logicaltypes.OneOfType;
import org.apache.beam.sdk.schemas.logicaltypes.SqlTypes;
import org.apache.beam.sdk.schemas.logicaltypes.Timestamp;

/** Which cell reads which Beam type. */
final class CellTypes {
  private static final String NANOS_INSTANT = new NanosInstant().getIdentifier();
  private static final String NANOS_DURATION = new NanosDuration().getIdentifier();

  /** The logical types that have a spelling of their own. Others are read as their base type. */
  private static final Map<String, String> SPELLED =
      Map.of(
          SqlTypes.DATE.getIdentifier(),
          "DATE",
          SqlTypes.TIME.getIdentifier(),
          "TIME",
          SqlTypes.DATETIME.getIdentifier(),
          "LOCAL_DATETIME",
          SqlTypes.TIMESTAMP.getIdentifier(),
          "TIMESTAMP",
          Timestamp.IDENTIFIER,
          "TIMESTAMP",
          NANOS_INSTANT,
          "TIMESTAMP",
          NANOS_DURATION,
          "DURATION",
          SqlTypes.UUID.getIdentifier(),
          "UUID",
          EnumerationType.IDENTIFIER,
          "ENUM");

  private CellTypes() {}

  /**
   * {@code getNullable} returns {@code Boolean} in Beam 2.70 and {@code boolean} in 2.77, so no one
   * jar that calls it links against both.
   */
  static boolean isNullable(FieldType type) {
    return type.equals(type.withNullable(true));
  }

  /** Refuses a type that no file can hold. */
  static void check(FieldType type, String path) {
    if (type.isLogicalType(OneOfType.IDENTIFIER)) {
      throw new IllegalArgumentException(
          "The field \"" + path + "\" is a OneOf, which cannot be read");
    }
    Stream.of(type.getCollectionElementType(), type.getMapKeyType(), type.getMapValueType())
        .filter(Objects::nonNull)
        .forEach(inner -> check(inner, path));
    Schema row = type.getRowSchema();
    if (row != null) {
      row.getFields().forEach(field -> check(field.getType(), path + "." + field.getName()));
    }
  }

  static TypedCell cell(Reading reading, String path, FieldType type) {
    switch (type.getTypeName()) {
      case BYTE:
        return new IntegerCell(reading, path, type, 8);
      case INT16:
        return new IntegerCell(reading, path, type, 16);
      case INT32:
        return new IntegerCell(reading, path, type, 32);
      case INT64:
        return new IntegerCell(reading, path, type, 64);
      case FLOAT:
      case DOUBLE:
      case DECIMAL:
        return new FractionCell(reading, path, type, type.getTypeName());
      case STRING:
        return new TextCell(reading, path, type);
      case BYTES:
        return new BytesCell(reading, path, type);
      case BOOLEAN:
        return new BooleanCell(reading, path, type);
      case DATETIME:
        return new TimeCell(reading, path, type, TimeCell.Kind.JODA_INSTANT, 3);
      case ROW:
        return new ObjectCell(reading, path, type);
      case ARRAY:
      case ITERABLE:
        return new ListCell(reading, path, type);
      case MAP:
        return new MapCell(reading, path, type);
      case LOGICAL_TYPE:
        return logicalCell(reading, path, type);
    }
    throw new IllegalArgumentException("Cannot read a " + type);
  }

  @SuppressWarnings("unchecked") // The base type's cell gives the logical type's base values.
  private static TypedCell logicalCell(Reading reading, String path, FieldType type) {
    Schema.LogicalType<?, ?> logical = requireNonNull(type.getLogicalType());
    String id = logical.getIdentifier();
    switch (SPELLED.getOrDefault(id, "")) {
      case "DATE":
        return new TimeCell(reading, path, type, TimeCell.Kind.DATE, 9);
      case "TIME":
        return new TimeCell(reading, path, type, TimeCell.Kind.TIME, 9);
      case "LOCAL_DATETIME":
        return new TimeCell(reading, path, type, TimeCell.Kind.DATE_TIME, 9);
      case "TIMESTAMP":
        int precision = id.equals(NANOS_INSTANT) ? 9 : 6;
        if (id.equals(Timestamp.IDENTIFIER)) {
          precision = requireNonNull(logical.<Integer>getArgument());
        }
        return new TimeCell(reading, path, type, TimeCell.Kind.INSTANT, precision);
      case "DURATION":
        return new ParsedCell(reading, path, type, ParsedCell::duration, " Write it as PT1H30M.");
      case "UUID":
        return new ParsedCell(reading, path, type, ParsedCell::uuid, "");
      case "ENUM":
        return ParsedCell.ofEnum(reading, path, type);
      default:
        TypedCell base = cell(reading, path, logical.getBaseType().withNullable(isNullable(type)));
        base.logicalTypes.add((Schema.LogicalType<Object, Object>) logical);
        return base;
    }
  }

  /** The type's name, with its article. */
  static String describe(FieldType type) {
    Schema.LogicalType<?, ?> logical = type.getLogicalType();
    String name =
        logical == null
            ? type.getTypeName().name()
            : SPELLED.getOrDefault(logical.getIdentifier(), "value");
    return ("AEI".indexOf(name.charAt(0)) >= 0 ? "an " : "a ") + name;
  }
}
