package dev.beamext.io.formats.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.Bytes;
import dev.beamext.io.spi.MalformedRecordException;
import dev.beamext.io.spi.RecordInput;
import java.io.IOException;

/** JSON Lines. */
final class LineRecords extends Records {
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

  LineRecords(RecordInput in, Target target) throws IOException {
    super(in, target, false);
    in.seekRange(Boundary.afterLineBreak());
  }

  @Override
  boolean next() throws IOException {
    while (in.tryClaim()) {
      if (in.buffer()[in.index()] == '{' || skipToValue()) {
        readLine();
        return accept();
      }
      in.skipLineBreak();
    }
    return false;
  }

  /** Returns false, at the line's end, if it is blank. */
  private boolean skipToValue() throws IOException {
    int end = in.findLineEnd();
    // Files that were joined keep their marks.
    boolean marked = Bytes.startsWith(in.buffer(), in.index(), end, BYTE_ORDER_MARK);
    in.setIndex(
        Tokens.endOfBlanks(in.buffer(), in.index() + (marked ? BYTE_ORDER_MARK.length : 0)));
    return in.index() < end;
  }

  private void readLine() throws IOException {
    try {
      readValue();
      if (!Bytes.isLineBreak(in.buffer()[in.index()])) {
        int end = in.findLineEnd();
        in.setIndex(Tokens.endOfBlanks(in.buffer(), in.index()));
        if (in.index() < end) {
          throw SyntaxFault.expected("one value on each line", in.index());
        }
      }
    } catch (SyntaxFault fault) {
      String reason = fault.describe(in);
      parser.bad = new MalformedRecordException("at byte " + in.offset() + ", " + reason);
      in.setIndex(in.findLineEnd());
    }
    in.skipLineBreak();
  }
}
