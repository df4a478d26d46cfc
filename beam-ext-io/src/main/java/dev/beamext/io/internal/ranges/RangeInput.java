package dev.beamext.io.internal.ranges;

import dev.beamext.io.internal.bytes.BufferedInput;
import dev.beamext.io.internal.bytes.ByteSource;
import dev.beamext.io.internal.files.Codec;
import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RecordOrigin;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The input that a format sees. It holds the format to its range, and checks the range's seam. */
public class RangeInput extends BufferedInput implements RecordInput {
  final Inputs.Origin origin;
  final long start;
  final Claims claims;
  boolean maySplit;
  boolean relative;

  /** Records before this position are read only to get from an anchor to the range. */
  long ownFrom;

  private boolean opened;
  private boolean sought;

  /** Null if the file is read whole. */
  private @Nullable Boundary boundary;

  private long grantedUntil;
  private long claimed;
  private boolean refused;
  private long firstByte = -1;
  private long endByte = -1;
  private @Nullable RecordOrigin packed;

  RangeInput(
      Inputs.Origin origin,
      ByteSource content,
      int bufferSize,
      long start,
      boolean maySplit,
      Claims claims) {
    super(origin.name, content, bufferSize, origin.limits.maxRecordBytes());
    this.origin = origin;
    this.start = start;
    this.maySplit = maySplit;
    this.claims = claims;
  }

  /** Reads this file again from its start, with another format. */
  public final RangeReader reread(RecordFormat<?> format) throws IOException {
    return RangeReader.sample(origin.again.open(), format);
  }

  @Override
  protected void onTranscoded() {
    maySplit = false;
  }

  @Override
  public final void seekRange(Boundary given) throws IOException {
    if (opened || sought || claimed > 0) {
      throw new IllegalStateException("Call seekRange once, in open, before any claim");
    }
    sought = true;
    firstRecord = here();
    boundary = enterRange(given) ? given : null;
  }

  /** Moves to the range's first record. False leaves all of the file to its first range. */
  boolean enterRange(Boundary given) throws IOException {
    if (!maySplit) {
      return false;
    }
    ownFrom = start;
    if (claims.anchor() >= 0) {
      seek(claims.anchor());
      grantedUntil = start;
    } else if (start > firstRecord) {
      align(given, start);
    }
    return true;
  }

  /** Whether ranges of this file would each do only their share of the work. */
  boolean isWorthCutting() {
    return boundary != null;
  }

  final void align(Boundary given, long from) throws IOException {
    recordStart = -1;
    cut = from;
    seek(from);
    given.align(this);
    if (here() < from && !atEnd()) {
      throw failure("the format's Boundary stopped at byte " + here() + ", before this cut.");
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
    return claims.claimUnsplit(start, this::progress);
  }

  /** The stored offset that the reading has come to. Any thread may ask. */
  long progress() {
    return origin.progress.getAsLong();
  }

  @Override
  public final boolean tryClaim() throws IOException {
    long position = here();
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
      grantedUntil = ended ? claims.claim(Long.MAX_VALUE, claimed) : claimRecord(position);
      refused = grantedUntil == 0;
    }
    if (refused || ended) {
      refused = true;
      grantedUntil = 0;
      endByte = position;
      checkSeam(ended);
      return false;
    }
    recordStart = position;
    claimed++;
    return true;
  }

  /** Asks the host for a record. Returns how far its claim reaches, or 0 if it is refused. */
  long claimRecord(long position) {
    own(position);
    return claims.claim(position, claimed);
  }

  /** Notes that a record is not before the range. */
  final void own(long position) {
    if (firstByte < 0) {
      firstByte = position;
      ownFrom = position;
    }
  }

  @Override
  protected final void shift(long distance) {
    super.shift(distance);
    grantedUntil += grantedUntil == 0 ? 0 : distance;
    endByte += endByte < 0 ? 0 : distance;
    if (firstByte >= 0) {
      firstByte += distance;
      ownFrom = firstByte;
    }
  }

  private void checkRecordSize() throws IOException {
    if (here() - recordStart > maxRecordBytes() && recordStart >= 0) {
      throw recordTooLong();
    }
  }

  private void checkSeam(boolean ended) throws IOException {
    long seam = boundary == null ? Claims.NO_SEAM : claims.seam();
    if (boundary != null && seam != Claims.NO_SEAM && seam < origin.size) {
      checkSeam(boundary, seam, ended);
    }
  }

  /** Fails unless the range that starts at {@code seam} will start here, where this one stopped. */
  void checkSeam(Boundary given, long seam, boolean ended) throws IOException {
    if (!given.needsSeamCheck() || seam <= firstRecord) {
      return;
    }
    long position = here();
    align(given, seam);
    long next = here();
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
    return boundary == null || recordStart >= ownFrom;
  }

  /** Checks that a format which has no more records has left none behind. */
  void checkFinished() throws IOException {
    if ((sought || claimed > 0) && tryClaim()) {
      throw failure("the format stopped reading here, before the end of its range.");
    }
  }

  /** The offset of the record in hand or, if the format claims none, of the next byte. */
  public final long recordOffset() {
    return packed != null ? packed.offset() : offsetOf(recordStart >= 0 ? recordStart : here());
  }

  /** Where the record in hand is, for a message. */
  final String recordPlace() {
    return packed != null ? packed.place() : "byte " + recordOffset();
  }

  /** The content of the record in hand, for a reject. */
  final byte[] rawRecord() throws IOException {
    return packed != null ? packed.raw() : recordBytes();
  }

  @Override
  public final void locateRecords(RecordOrigin given) {
    packed = given;
  }

  @Override
  public final long size() throws IOException {
    if (origin.codec == Codec.UNCOMPRESSED && origin.size != Inputs.UNKNOWN_SIZE) {
      return origin.size;
    }
    // Every range would pay for all of the file.
    maySplit = false;
    long position = position();
    while (!atEnd()) {
      setIndex(limit());
    }
    long size = here();
    seek(position);
    return size;
  }

  @Override
  public final void useRelativePositions() {
    relative = true;
  }

  /** The bytes that this range has read for itself. Over a file's ranges they add up to it. */
  long ownBytes() {
    long end = endByte < 0 ? here() : endByte;
    if (start == 0) {
      return end;
    }
    return firstByte < 0 ? 0 : end - firstByte;
  }
}
