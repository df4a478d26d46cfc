package dev.beamext.io.formats.internal.json;

import java.io.IOException;

/** What a record is read into. */
interface Target {
  /** Parses the value at the input's position, and returns the index after it. */
  int take(Parser parser) throws IOException, SyntaxFault;

  /** Forgets a value that ran into the buffer's end, and will be taken again. */
  default void forget() {}
}
