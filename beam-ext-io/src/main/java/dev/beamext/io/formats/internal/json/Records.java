package dev.beamext.io.formats.internal.json;

import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.MalformedRecordException;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.IOException;

/** The records of one range, in one of the ways that a file can lay them out. */
abstract class Records {
  private static final int MAX_MARGIN = 1 << 14;

  final RecordInput in;
  final Parser parser;
  private final Target target;

  /** With fewer bytes at hand, the buffer is filled first, so that few records are parsed twice. */
  private int margin;

  Records(RecordInput in, Target target, boolean spansLines) {
    this.in = in;
    this.target = target;
    this.parser = new Parser(in, spansLines);
  }

  /**
   * Gives the next record to the target. Returns false after the last.
   *
   * @throws MalformedRecordException after stepping over a bad one
   */
  abstract boolean next() throws IOException;

  /** Reads over the value at the position. It starts again if that is not all in the buffer. */
  final void readValue() throws IOException, SyntaxFault {
    boolean ended = in.limit() - in.index() < margin && !in.fill();
    while (true) {
      try {
        int end = target.take(parser);
        if (end < in.limit() || ended) {
          checkLength(end);
          margin = Math.max(margin, 2 * Math.min(end - in.index(), MAX_MARGIN));
          in.setIndex(end);
          return;
        }
      } catch (SyntaxFault fault) {
        if (fault.index < in.limit() || ended) {
          throw fault;
        }
      }
      checkLength(in.limit());
      ended = !in.fill();
      target.forget();
    }
  }

  private void checkLength(int end) throws IOException {
    if (end - in.index() > in.maxRecordBytes()) {
      throw in.failure(
          "the record here is longer than the limit of "
              + in.maxRecordBytes()
              + " bytes. If the real records are in an array inside it, name that with"
              + " withPointer; otherwise raise withMaxRecordBytes.");
    }
  }

  /** Ends {@link #next} for a record that has been stepped over. */
  final boolean accept() throws MalformedRecordException {
    if (parser.bad != null) {
      throw parser.bad;
    }
    return true;
  }

  /** The error for broken syntax where no line break tells how to go on. */
  static UnreadableFileException fatal(ByteInput in, SyntaxFault fault, String advice)
      throws IOException {
    String reason = fault.describe(in);
    return new UnreadableFileException(in.fileName(), in.offset(), null, reason + advice);
  }
}
