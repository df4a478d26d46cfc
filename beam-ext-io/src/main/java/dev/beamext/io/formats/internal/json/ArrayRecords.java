package dev.beamext.io.formats.internal.json;

import dev.beamext.io.spi.RecordInput;
import java.io.IOException;

/**
 * The elements of an array. A record starts at its element's first byte, and its range checks what
 * follows up to the next one.
 */
final class ArrayRecords extends Records {
  private static final String MISLED =
      " If that is not so, the file is broken elsewhere, or has a record longer than"
          + " withMaxRecordBytes; withoutSplitting() finds the place.";

  /** How many objects and arrays are open around this one. */
  private final int enclosing;

  /** What to add to an error, if this range relies on the file being sound before it. */
  private String doubt = "";

  private boolean afterElement;

  /** The input stands at the opening bracket. */
  ArrayRecords(RecordInput in, Target target, int enclosing) throws IOException {
    super(in, target, true);
    this.enclosing = enclosing;
    in.read();
    if (peekElement() == ']') {
      afterElement = true;
    } else if (enclosing == 0) {
      long first = in.position();
      in.useRelativePositions();
      in.seekRange(new ArrayBoundary());
      doubt = in.position() == first ? "" : MISLED;
    }
  }

  @Override
  boolean next() throws IOException {
    if (afterElement) {
      skipSeparator();
    }
    afterElement = in.tryClaim();
    if (!afterElement) {
      return false;
    }
    try {
      readValue();
    } catch (SyntaxFault fault) {
      throw fatal(in, fault, doubt);
    }
    return accept();
  }

  private int peekElement() throws IOException {
    int next = Tokens.peek(in);
    if (next < 0) {
      throw expected("the rest of the array", "");
    }
    return next;
  }

  private void skipSeparator() throws IOException {
    int separator = Tokens.peek(in);
    if (separator != ',' && separator != ']') {
      throw expected("a comma or ]", "");
    }
    in.setIndex(in.index() + 1);
    if (separator == ',') {
      peekElement();
      return;
    }
    skipEnclosing();
    if (Tokens.peek(in) >= 0) {
      throw expected(
          "nothing after its top-level value",
          " If the file holds JSON Lines, read it with Json.lines().");
    }
  }

  /** Claims the rest of the document piece by piece, as it may be longer than a record. */
  private void skipEnclosing() throws IOException {
    Nesting nesting = new Nesting(false);
    for (int open = enclosing; open > 0; ) {
      if (!in.tryClaim()) {
        throw expected("a closing bracket", "");
      }
      if (nesting.skip(in, in.position() + in.maxRecordBytes(), false) == Nesting.Stop.CLOSED) {
        open--;
      }
    }
  }

  private IOException expected(String what, String advice) throws IOException {
    return fatal(in, SyntaxFault.expected(what, in.index()), advice + doubt);
  }
}
