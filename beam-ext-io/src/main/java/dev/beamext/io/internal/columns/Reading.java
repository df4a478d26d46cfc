package dev.beamext.io.internal.columns;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.beamext.io.internal.ranges.RangeInput;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.MalformedRecordException;
import org.jspecify.annotations.Nullable;

/** What all the cells of one range share: its input, its conventions and the record's fault. */
final class Reading {
  static final int SCRATCH = 48;

  final RangeInput input;
  final ColumnOptions options;
  final Conventions conventions;

  /** A padded place for a short value, so that a cell can scan what did not come padded. */
  final byte[] scratch = new byte[SCRATCH + ByteInput.PADDING];

  @Nullable MalformedRecordException fault;

  Reading(RangeInput input, ColumnOptions options, Conventions conventions) {
    this.input = input;
    this.options = options;
    this.conventions = conventions;
  }

  /** Marks the record as bad, unless it already is. */
  void fail(@Nullable String column, String reason) {
    if (fault == null) {
      fault = new MalformedRecordException(column, reason);
    }
  }

  /** A value for a message: quoted, on one line, and cut short if it is long. */
  static String quote(String value) {
    String shown =
        value.length() > 80 ? value.substring(0, value.offsetByCodePoints(0, 40)) + "..." : value;
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(shown)) + '"';
  }
}
