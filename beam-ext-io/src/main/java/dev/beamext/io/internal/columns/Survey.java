package dev.beamext.io.internal.columns;

import dev.beamext.io.internal.ranges.Fault;
import dev.beamext.io.internal.ranges.RangeReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The evidence in a file's head of how it spells numbers and dates. Only good records count. */
final class Survey {
  /** Counts the values that can be read in only one of two ways, and those that fit both. */
  static final class Votes {
    int forFirst;
    int forSecond;
    int forBoth;
    @Nullable String firstForBoth;

    private final List<Runnable> pending = new ArrayList<>();

    void cast(String text, boolean first, boolean second) {
      pending.add(
          () -> {
            forFirst += first && !second ? 1 : 0;
            forSecond += second && !first ? 1 : 0;
            if (first && second && forBoth++ == 0) {
              firstForBoth = text;
            }
          });
    }
  }

  private static final int ENOUGH_VOTES = 32;
  private static final int MAX_RECORDS = 100_000;
  private static final long MAX_BYTES = 8 << 20;

  /** For a decimal point, or else a comma. */
  final Votes marks = new Votes();

  /** For the day first, or else the month. */
  final Votes orders = new Votes();

  /** Drops the votes of a record that is read again or is bad. */
  void dropPending() {
    marks.pending.clear();
    orders.pending.clear();
  }

  /** Reads until a question has enough votes, or {@code patience} values that settle nothing. */
  void take(RangeReader head, Votes question, int patience) throws IOException {
    for (int records = 0;
        question.forFirst + question.forSecond < ENOUGH_VOTES
            && question.forBoth < patience
            && records < (head.position() > MAX_BYTES ? MAX_RECORDS / 100 : MAX_RECORDS);
        records++) {
      Object next = head.next();
      if (next == null) {
        return;
      }
      if (!(next instanceof Fault)) {
        question.pending.forEach(Runnable::run);
      }
    }
  }
}
