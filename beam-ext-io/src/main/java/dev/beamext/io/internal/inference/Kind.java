package dev.beamext.io.internal.inference;

import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.apache.beam.sdk.schemas.logicaltypes.NanosInstant;
import org.apache.beam.sdk.schemas.logicaltypes.SqlTypes;

/** What one value could be. A set of kinds is a mask of their {@link #bit}s. */
enum Kind {
  TEXT,
  BOOLEAN,
  INTEGER,
  /** An INT64 that a double cannot hold. */
  LONG_INTEGER,
  DOUBLE,
  DECIMAL,
  NON_FINITE,
  /** Beside a numeric kind: the spelling is one that only a number has. */
  CLEAR_NUMBER,
  /** NA or the like, which is null beside any kind but text. */
  MISSING,
  DATE,
  TIME,
  LOCAL_DATE_TIME,
  INSTANT,
  MICROS,
  NANOS,
  OBJECT,
  LIST;

  @SuppressWarnings("EnumOrdinal") // Masks are never stored.
  final int bit = 1 << ordinal();

  /** The narrowest type that holds every one of these kinds of value. */
  static FieldType typeOf(int seen, boolean hasZone) {
    int kinds = seen & ~MISSING.bit;
    if (kinds == BOOLEAN.bit) {
      return FieldType.BOOLEAN;
    }
    if (CLEAR_NUMBER.in(kinds)) {
      return numberType(kinds & ~CLEAR_NUMBER.bit);
    }
    int times = kinds & ~(MICROS.bit | NANOS.bit);
    if (times == DATE.bit || times == TIME.bit) {
      return times == DATE.bit
          ? FieldType.logicalType(SqlTypes.DATE)
          : FieldType.logicalType(SqlTypes.TIME);
    }
    boolean local = within(times, DATE, LOCAL_DATE_TIME);
    if (times == INSTANT.bit || (hasZone && within(times, DATE, LOCAL_DATE_TIME, INSTANT))) {
      return NANOS.in(kinds)
          ? FieldType.logicalType(new NanosInstant())
          : MICROS.in(kinds) ? FieldType.logicalType(SqlTypes.TIMESTAMP) : FieldType.DATETIME;
    }
    return local ? FieldType.logicalType(SqlTypes.DATETIME) : FieldType.STRING;
  }

  private static FieldType numberType(int kinds) {
    if (within(kinds, INTEGER, LONG_INTEGER)) {
      return FieldType.INT64;
    }
    if (within(kinds, INTEGER, DOUBLE, NON_FINITE)) {
      return FieldType.DOUBLE;
    }
    return within(kinds, INTEGER, LONG_INTEGER, DOUBLE, DECIMAL)
        ? FieldType.DECIMAL
        : FieldType.STRING;
  }

  boolean in(int kinds) {
    return (kinds & bit) != 0;
  }

  private static boolean within(int kinds, Kind... allowed) {
    int rest = kinds;
    for (Kind kind : allowed) {
      rest &= ~kind.bit;
    }
    return kinds != 0 && rest == 0;
  }
}
