package dev.beamext.io.formats.internal.csv;

import static java.util.Objects.requireNonNull;

import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the first record after a cut without guessing whether the cut is inside quotes.
 *
 * <p>Every state starts some way before the cut, and states that meet merge. A state dies only by
 * outgrowing the record limit or by being quoted at the file's end: a stray quote is legal input.
 * Both are fatal to the range that owns such a record, so the one state left is the true one, or
 * the job fails.
 */
final class CsvBoundary implements Boundary {
  private static final int FIRST_LOOK_BACK = 1 << 10;
  private static final int STRIDE = 1 << 12;

  /** One guess at the tokenizer's state. */
  private static final class Run {
    int state;

    /** No earlier than the start of the record that is open. */
    long rested;

    Run(int state, long rested) {
      this.state = state;
      this.rested = rested;
    }
  }

  private final Dialect dialect;

  CsvBoundary(Dialect dialect) {
    this.dialect = dialect;
  }

  @Override
  public boolean needsSeamCheck() {
    return false;
  }

  @Override
  public void align(ByteInput in) throws IOException {
    long cut = in.position();
    int state = stateAt(in, cut);
    in.seek(cut);
    if (!finishRecord(in, state)) {
      throw in.recordTooLong();
    }
    // The LF of a CRLF belongs to the record before.
    if (in.rewind(1) == 1 && in.read() == '\r' && !in.atEnd() && in.buffer()[in.index()] == '\n') {
      in.setIndex(in.index() + 1);
    }
  }

  private int stateAt(ByteInput in, long cut) throws IOException {
    long first = cut - in.rewind(Long.MAX_VALUE);
    Map<Integer, Boolean> canFinish = new HashMap<>();
    long back = FIRST_LOOK_BACK;
    while (back < cut - first) {
      List<Run> alive = advance(in, cut - back, cut, dialect.states());
      // Near the file's start, reading from there costs less than looking ahead might.
      if (alive.size() > 1 && cut - first > in.maxRecordBytes()) {
        dropThoseThatCannotFinish(in, cut, alive, canFinish);
      }
      if (alive.size() <= 1) {
        return only(in, alive);
      }
      boolean near = back >= 1 << 16 && cut - first <= in.maxRecordBytes();
      back = near ? Long.MAX_VALUE : 2 * back;
    }
    return only(in, advance(in, first, cut, Dialect.RECORD_START));
  }

  private static int only(ByteInput in, List<Run> alive) throws IOException {
    if (alive.isEmpty()) {
      throw in.recordTooLong();
    }
    return alive.get(0).state;
  }

  /** Looks ahead, once for each state, and no further than the end of the record that is open. */
  private void dropThoseThatCannotFinish(
      ByteInput in, long cut, List<Run> alive, Map<Integer, Boolean> canFinish) throws IOException {
    for (Run run : alive) {
      if (!canFinish.containsKey(run.state)) {
        in.seek(cut);
        canFinish.put(run.state, finishRecord(in, run.state));
      }
    }
    alive.removeIf(run -> !requireNonNull(canFinish.get(run.state)));
  }

  /** Moves to the end of the open record. Returns false if no readable file could go on so. */
  private boolean finishRecord(ByteInput in, int from) throws IOException {
    long latest = in.position() + in.maxRecordBytes();
    int state = from;
    while (state != Dialect.RECORD_START && in.position() <= latest) {
      if (in.atEnd()) {
        return state != Dialect.QUOTED && state != Dialect.QUOTED_ESCAPE;
      }
      byte[] bytes = in.buffer();
      int i = in.index();
      int to = in.limit();
      while (i < to && state != Dialect.RECORD_START) {
        i = state == Dialect.QUOTED ? dialect.indexOfQuoteOrEscape(bytes, i, to) : i;
        if (i < to) {
          state = dialect.step(state, bytes[i++]);
        }
      }
      in.setIndex(i);
    }
    return in.position() <= latest;
  }

  /** What becomes of these states between two offsets. */
  private List<Run> advance(ByteInput in, long from, long to, int... states) throws IOException {
    List<Run> alive = new ArrayList<>();
    Arrays.stream(states).forEach(state -> alive.add(new Run(state, from)));
    in.seek(from);
    while (in.position() < to && !alive.isEmpty() && !in.atEnd()) {
      int start = in.index();
      int end = start + (int) Math.min(Math.min(in.limit() - start, STRIDE), to - in.position());
      long offset = in.position() - start;
      Map<Integer, Run> merged = new HashMap<>();
      for (Run run : alive) {
        advance(run, in.buffer(), start, end, offset);
        if (offset + end - run.rested <= in.maxRecordBytes()) {
          merged.merge(run.state, run, (one, other) -> one.rested > other.rested ? one : other);
        }
      }
      alive.clear();
      alive.addAll(merged.values());
      in.setIndex(end);
    }
    return alive;
  }

  private void advance(Run run, byte[] bytes, int from, int to, long offset) {
    int state = run.state;
    for (int i = from; i < to; ) {
      int mark = dialect.indexOfQuoteOrEscape(bytes, i, to);
      if (state == Dialect.QUOTED) {
        i = mark;
      } else if (Dialect.isOutsideQuotes(state)) {
        // Up to the mark, every line break ends a record; only the last one matters.
        int lineStart = mark;
        while (lineStart > i && !Bytes.isLineBreak(bytes[lineStart - 1])) {
          lineStart--;
        }
        i = Math.max(i, lineStart - 1);
      }
      for (int end = Math.min(mark + 1, to); i < end; i++) {
        state = dialect.step(state, bytes[i]);
        if (state == Dialect.RECORD_START) {
          run.rested = offset + i + 1;
        }
      }
    }
    run.state = state;
  }
}
