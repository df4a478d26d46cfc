package dev.beamext.io.internal.ranges;

import dev.beamext.io.spi.MalformedRecordException;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RecordReader;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The read loop: the records and faults of one range. */
public final class RangeReader implements Closeable {
  private final RangeInput input;
  private final RecordReader<?> reader;
  private final boolean keepsFaults;
  private final Tally tally;
  private boolean active;

  private RangeReader(RangeInput input, RecordReader<?> reader, boolean keepsFaults, Tally tally) {
    this.input = input;
    this.reader = reader;
    this.keepsFaults = keepsFaults;
    this.tally = tally;
    this.active = input.finishOpening();
  }

  public static RangeReader open(FileRange range, ReadPlan plan, Claims claims, Tally tally)
      throws IOException {
    RangeInput input = RangeInput.open(range, plan, claims);
    RangeReader opened = null;
    try {
      opened = new RangeReader(input, plan.format().open(input), plan.keepsFaults(), tally);
    } catch (MalformedRecordException e) {
      throw input.failure("before the first record, " + e.reason());
    } catch (RuntimeException e) {
      throw bug(input, e);
    } finally {
      if (opened == null) {
        input.close();
      }
    }
    if (range.start() == 0 && opened.active) {
      tally.files++;
    }
    return opened;
  }

  /** Opens a range to look at it: faults are returned, and nothing is counted. */
  public static RangeReader sample(FileRange range, RecordFormat<?> format, ReadLimits limits)
      throws IOException {
    return open(
        range, ReadPlan.of(format, limits, true, null), Claims.upTo(range.end()), new Tally());
  }

  /** Returns the next record or {@link Fault}, or null at the range's end. */
  public @Nullable Object next() throws IOException {
    try {
      while (active) {
        Object next = read();
        if (next == null) {
          input.checkFinished();
          tally.bytes += input.ownBytes();
          active = false;
        } else if (input.acceptRecord()) {
          tally.records++;
          return next instanceof MalformedRecordException
              ? reject((MalformedRecordException) next)
              : next;
        }
      }
      return null;
    } catch (RuntimeException e) {
      throw bug(input, e);
    }
  }

  private @Nullable Object read() throws IOException {
    try {
      return reader.read();
    } catch (MalformedRecordException e) {
      return e;
    }
  }

  /** Turns the record that {@link #next} last returned into a fault, or fails the read. */
  public Fault reject(MalformedRecordException cause) throws IOException {
    if (!keepsFaults) {
      throw new UnreadableFileException(
          input.fileName(), input.recordPlace(), cause.column(), cause.reason());
    }
    tally.records--;
    tally.rejects++;
    return new Fault(
        input.fileName(), input.recordOffset(), cause.column(), cause.reason(), input.rawRecord());
  }

  /** The offset of the next unread byte. */
  public long position() {
    return input.position();
  }

  private static IOException bug(RangeInput input, RuntimeException cause) {
    if (cause.getCause() instanceof UnreadableFileException) {
      return (IOException) cause.getCause();
    }
    return (IOException) input.failure("reading failed with " + cause).initCause(cause);
  }

  @Override
  public void close() throws IOException {
    try (input) {
      reader.close();
    }
  }
}
