package dev.beamext.io.internal.ranges;

import static java.util.Objects.requireNonNull;

import dev.beamext.io.spi.MalformedRecordException;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RecordReader;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The read loop: the records and faults of one range. */
public final class RangeReader implements Closeable {
  private final RecordFormat<?> format;
  private final boolean keepsFaults;
  private final Tally tally;

  /** Null unless the file is an archive. */
  private final @Nullable RangeEntries entries;

  /** The file or entry in hand; null between entries. */
  private @Nullable RangeInput input;

  private RecordReader<?> reader = () -> null;
  private boolean active;
  private long bytesBefore;

  private RangeReader(
      RecordFormat<?> format, boolean keepsFaults, Tally tally, @Nullable RangeEntries entries) {
    this.format = format;
    this.keepsFaults = keepsFaults;
    this.tally = tally;
    this.entries = entries;
  }

  public static RangeReader open(FileRange range, ReadPlan plan, Claims claims, Tally tally)
      throws IOException {
    if (range.file().isArchive()) {
      return new RangeReader(
          plan.format(), plan.keepsFaults(), tally, new RangeEntries(range, plan, claims, tally));
    }
    RangeReader reader = new RangeReader(plan.format(), plan.keepsFaults(), tally, null);
    reader.begin(Inputs.of(range, plan.limits(), plan.maySplit(range.file()), claims));
    return reader;
  }

  static RangeReader sample(RangeInput input, RecordFormat<?> format) throws IOException {
    RangeReader reader = new RangeReader(format, true, new Tally(), null);
    reader.begin(input);
    return reader;
  }

  /** Opens a range to look at it: faults are returned, and nothing is counted. */
  public static RangeReader sample(FileRange range, RecordFormat<?> format, ReadLimits limits)
      throws IOException {
    return open(
        range, ReadPlan.of(format, limits, true, null), Claims.upTo(range.end()), new Tally());
  }

  private void begin(RangeInput opened) throws IOException {
    try {
      reader = format.open(opened);
      input = opened;
    } catch (MalformedRecordException e) {
      throw opened.failure("before the first record, " + e.reason());
    } catch (RuntimeException e) {
      throw bug(opened, e);
    } finally {
      if (input == null) {
        opened.close();
      }
    }
    active = opened.finishOpening();
    if (opened.start == 0 && active) {
      tally.files++;
    }
  }

  private boolean beginNextEntry() throws IOException {
    if (entries == null) {
      return false;
    }
    bytesBefore = position();
    closeInput();
    RangeInput entry = entries.next();
    if (entry != null) {
      begin(entry);
    }
    return active;
  }

  /** Returns the next record or {@link Fault}, or null at the range's end. */
  public @Nullable Object next() throws IOException {
    while (active || beginNextEntry()) {
      RangeInput in = requireNonNull(input);
      try {
        Object next = read();
        if (next == null) {
          in.checkFinished();
          tally.bytes += in.ownBytes();
          active = false;
        } else if (in.acceptRecord()) {
          tally.records++;
          return next instanceof MalformedRecordException
              ? reject((MalformedRecordException) next)
              : next;
        }
      } catch (RuntimeException e) {
        throw bug(in, e);
      }
    }
    return null;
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
    RangeInput input = requireNonNull(this.input);
    if (!keepsFaults) {
      throw new UnreadableFileException(
          input.fileName(), input.recordPlace(), cause.column(), cause.reason());
    }
    tally.records--;
    tally.rejects++;
    return new Fault(
        input.fileName(), input.recordOffset(), cause.column(), cause.reason(), input.rawRecord());
  }

  /** The offset of the next unread byte, counted over all of an archive's entries so far. */
  public long position() {
    return bytesBefore + (input == null ? 0 : input.here());
  }

  /** Whether, by what has been read so far, ranges of this file would share its work. */
  boolean isWorthCutting() {
    return input != null && input.isWorthCutting();
  }

  private static IOException bug(RangeInput input, RuntimeException cause) {
    if (cause.getCause() instanceof UnreadableFileException) {
      return (IOException) cause.getCause();
    }
    return (IOException) input.failure("reading failed with " + cause).initCause(cause);
  }

  private void closeInput() throws IOException {
    RangeInput open = input;
    input = null;
    if (open != null) {
      try (open) {
        reader.close();
      }
    }
  }

  @Override
  public void close() throws IOException {
    try (entries) {
      closeInput();
    }
  }
}
