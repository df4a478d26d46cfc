package dev.beamext.io.formats.internal.json;

import com.fasterxml.jackson.core.JsonPointer;
import dev.beamext.io.spi.ByteInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Walks to the array that a JSON Pointer names. It holds none of what it passes. */
final class Pointer {
  private static final int MAX_NAME_BYTES = 1 << 16;
  private static final int NAMES_SHOWN = 20;

  private final ByteInput in;
  private final String pointer;
  private final Parser parser;

  Pointer(ByteInput in, String pointer) {
    this.in = in;
    this.pointer = pointer;
    this.parser = new Parser(in, true);
  }

  /** Moves to the array's bracket, and returns how many objects and arrays are open around it. */
  int follow() throws IOException {
    int depth = 0;
    try {
      for (JsonPointer rest = JsonPointer.compile(pointer); !rest.matches(); rest = rest.tail()) {
        int bracket = Tokens.peek(in);
        in.read();
        if (bracket == '{') {
          findMember(rest.getMatchingProperty());
        } else if (bracket != '[' || !findElement(rest.getMatchingIndex())) {
          throw missing(rest.getMatchingProperty(), "");
        }
        depth++;
      }
    } catch (SyntaxFault fault) {
      throw Records.fatal(in, fault, "");
    }
    if (Tokens.peek(in) != '[') {
      throw in.failure("the value at " + pointer + " is not an array; see withPointer.");
    }
    return depth;
  }

  private void findMember(String wanted) throws IOException, SyntaxFault {
    List<String> others = new ArrayList<>();
    for (boolean more = Tokens.peek(in) != '}'; more; more = skipValue()) {
      Tokens.peek(in);
      in.request(MAX_NAME_BYTES);
      String name = parser.name();
      if (Tokens.peek(in) != ':') {
        throw SyntaxFault.expected("a colon", in.index());
      }
      in.read();
      if (name.equals(wanted)) {
        return;
      }
      if (others.size() < NAMES_SHOWN) {
        others.add(name);
      }
    }
    throw missing(wanted, " The object there has " + others + ".");
  }

  private boolean findElement(int index) throws IOException, SyntaxFault {
    boolean found = index >= 0 && Tokens.peek(in) != ']';
    for (int i = 0; found && i < index; i++) {
      found = skipValue();
    }
    return found;
  }

  /** Returns whether another follows. */
  private boolean skipValue() throws IOException, SyntaxFault {
    Nesting.Stop stop = new Nesting(false).skip(in, Long.MAX_VALUE, true);
    if (stop == Nesting.Stop.EXHAUSTED) {
      throw SyntaxFault.expected("a closing bracket", in.index());
    }
    return stop == Nesting.Stop.COMMA;
  }

  private IOException missing(String step, String advice) {
    return in.failure(
        "the file has no \""
            + step
            + "\" on the way to "
            + pointer
            + "; see withPointer."
            + advice);
  }
}
