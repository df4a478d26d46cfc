package dev.beamext.io.formats.internal.json;

import dev.beamext.io.spi.MalformedRecordException;
import dev.beamext.io.spi.RecordInput;
import java.io.IOException;

/** One top-level value, or several in a row as {@code jq} prints them. They are read unsplit. */
final class ValueRecords extends Records {
  private boolean first = true;

  ValueRecords(RecordInput in, Target target) {
    super(in, target, true);
  }

  @Override
  boolean next() throws IOException {
    Tokens.peek(in);
    if (!in.tryClaim()) {
      return false;
    }
    try {
      readValue();
    } catch (SyntaxFault fault) {
      throw fatal(in, fault, " If the file holds JSON Lines, read it with Json.lines().");
    }
    boolean mayBeAlone = first;
    first = false;
    // An envelope around the records must not turn into one row of nulls.
    if (mayBeAlone && parser.keys.areAllUnwanted() && Tokens.peek(in) < 0) {
      throw new MalformedRecordException(
          "the file is one object, and the schema has none of its names. If the records are in an"
              + " array inside it, name that with withPointer.");
    }
    return accept();
  }
}
