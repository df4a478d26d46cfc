package dev.beamext.io.internal.ranges;

import dev.beamext.io.internal.bytes.BufferedInput;
import dev.beamext.io.internal.bytes.Decompressed;
import dev.beamext.io.internal.bytes.StoredFile;
import dev.beamext.io.internal.files.SourceFile;
import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RecordOrigin;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.IOException;
import java.util.Locale;
import org.apache.beam.sdk.io.Compression;
import org.jspecify.annotations.Nullable;

/** The input that a format sees. It holds the format to its range, and checks the range's seam. */
public final class RangeInput extends BufferedInput implements RecordInput {
  private final SourceFile file;
  private final ReadLimits limits;
  private final StoredFile stored;
  private final long start;
  private final Claims claims;
  private boolean maySplit;
  private boolean opened;
  private boolean sought;

  /** Null if the file is read whole. */
  private @Nullable Boundary boundary;

  private long grantedUntil;
  private long claimed;
  private boolean refused;
  private long firstByte = -1;
  private @Nullable RecordOrigin origin;

  private RangeInput(
      FileRange range, StoredFile stored, ReadLimits limits, boolean maySplit, Claims claims) {
    super(
        range.file().name(),
        range.file().compression() == Compression.UNCOMPRESSED
            ? stored
            : new Decompressed(stored, range.file().compression()),
        range.file().isSeekable()
            ? (int) Math.min(limits.bufferSize(), range.file().size() + 1)
            : limits.bufferSize(),
        limits.maxRecordBytes());
    this.file = range.file();
    this.limits = limits;
    this.stored = stored;
    this.start = range.start();
    this.maySplit = maySplit;
    this.claims = claims;
  }

  static RangeInput open(FileRange range, ReadPlan plan, Claims claims) throws IOException {
    return new RangeInput(
        range, new StoredFile(range.file()), plan.limits(), plan.maySplit(range.file()), claims);
  }

  /** Reads this file again from its start, with another format. */
  public RangeReader reread(RecordFormat<?> format) throws IOException {
    return RangeReader.sample(FileRange.whole(file), format, limits);
  }

  @Override
  protected void onTranscoded() {
    maySplit = false;
  }

  @Override
  public void seekRange(Boundary given) throws IOException {
    if (opened || sought || claimed > 0) {
      throw new IllegalStateException("Call seekRange once, in open, before any claim");
    }
    sought = true;
    firstRecord = position();
    if (!maySplit) {
      return;
    }
    boundary = given;
    if (claims.anchor() >= 0) {
      seek(claims.anchor());
      grantedUntil = start;
    } else if (start > firstRecord) {
      align(given, start);
    }
  }

  private void align(Boundary given, long from) throws IOException {
    recordStart = -1;
    cut = from;
    seek(from);
    given.align(this);
    if (position() < from && !atEnd()) {
      throw failure("the format's Boundary stopped at byte " + position() + ", before this cut.");
    }
    cut = -1;
  }

  /** Ends the format's opening, and returns whether this range has anything to read. */
  boolean finishOpening() {
    opened = true;
    if (boundary != null) {
      return true;
    }
    grantedUntil = Long.MAX_VALUE;
    if (start == 0) {
      return claims.claimWhole(stored::position);
    }
    claims.claim(Long.MAX_VALUE, 0);
    return false;
  }

  @Override
  public boolean tryClaim() throws IOException {
    long position = position();
    if (position >= grantedUntil || index() == limit() || position <= recordStart) {
      return claimFromHost(position);
    }
    checkRecordSize();
    recordStart = position;
    claimed++;
    return true;
  }

  private boolean claimFromHost(long position) throws IOException {
    if (refused) {
      return false;
    }
    if (position <= recordStart) {
      throw new IllegalStateException("The format claimed a record without reading the last one");
    }
    checkRecordSize();
    recordStart = -1;
    boolean ended = atEnd();
    if (boundary != null && (ended || position >= grantedUntil)) {
      if (firstByte < 0) {
        firstByte = position;
      }
      grantedUntil = claims.claim(ended ? Long.MAX_VALUE : position, claimed);
      refused = grantedUntil == 0;
    }
    if (refused || ended) {
      refused = true;
      grantedUntil = 0;
      checkSeam(position, ended);
      return false;
    }
    recordStart = position;
    claimed++;
    return true;
  }

  private void checkRecordSize() throws IOException {
    if (position() - recordStart > maxRecordBytes() && recordStart >= 0) {
      throw recordTooLong();
    }
  }

  /** Fails unless the next range will start at {@code position}, where this one stopped. */
  private void checkSeam(long position, boolean ended) throws IOException {
    if (boundary == null || !boundary.needsSeamCheck()) {
      return;
    }
    long seam = claims.seam();
    if (seam <= firstRecord || seam >= file.size()) {
      return;
    }
    align(boundary, seam);
    long next = position();
    if (ended ? !atEnd() : next != position) {
      throw new UnreadableFileException(
          fileName(),
          position,
          null,
          String.format(
              Locale.ROOT,
              "the seam check failed. A record ends here, but from the cut at byte %d the format's"
                  + " Boundary finds the next one at byte %d, so records would be lost or doubled."
                  + " The file is malformed or the Boundary is wrong; withoutSplitting() reads"
                  + " each file in one piece.",
              seam,
              next));
    }
    seek(position);
  }

  /** Checks a record that the format has just read, and returns whether it is this range's own. */
  boolean acceptRecord() throws IOException {
    if (recordStart < 0 && boundary != null) {
      throw new IllegalStateException("The format returned a record that it had not claimed");
    }
    checkRecordSize();
    return boundary == null || recordStart >= start;
  }

  /** Checks that a format which has no more records has left none behind. */
  void checkFinished() throws IOException {
    if ((sought || claimed > 0) && tryClaim()) {
      throw failure("the format stopped reading here, before the end of its range.");
    }
  }

  /** The offset of the record in hand or, if the format claims none, of the next byte. */
  public long recordOffset() {
    return origin != null ? origin.offset() : recordStart >= 0 ? recordStart : position();
  }

  /** Where the record in hand is, for a message. */
  String recordPlace() {
    return origin != null ? origin.place() : "byte " + recordOffset();
  }

  /** The content of the record in hand, for a reject. */
  byte[] rawRecord() throws IOException {
    return origin != null ? origin.raw() : recordBytes();
  }

  @Override
  public void locateRecords(RecordOrigin given) {
    origin = given;
  }

  @Override
  public long size() throws IOException {
    if (file.isSeekable()) {
      return file.size();
    }
    long position = position();
    while (!atEnd()) {
      setIndex(limit());
    }
    long size = position();
    seek(position);
    return size;
  }

  /** The bytes that this range has read for itself. Over a file's ranges they add up to it. */
  long ownBytes() {
    if (start == 0) {
      return position();
    }
    return firstByte < 0 ? 0 : position() - firstByte;
  }
}
