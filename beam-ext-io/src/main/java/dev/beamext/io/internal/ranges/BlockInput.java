package dev.beamext.io.internal.ranges;

import dev.beamext.io.internal.codecs.BlockSource;
import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;

/**
 * The input of a compressed file. A record belongs to the range that holds the stored start of the
 * block in which the record starts.
 *
 * <p>A range may have entered at something that only looks like a block. So the range before it,
 * whose blocks are true, always repeats its search and compares offsets, which name the block.
 */
final class BlockInput extends RangeInput {
  private final BlockSource blocks;
  private final long end;

  /** Whether offsets are told by block. It depends on the file and format, never on the range. */
  private boolean byBlock;

  private boolean transcoded;
  private boolean askedForOffset;
  private long claimedBlock = -1;
  private long claimedBlocks;

  BlockInput(
      Inputs.Origin origin,
      BlockSource blocks,
      long start,
      long end,
      boolean maySplit,
      Claims claims) {
    super(origin, blocks, origin.limits.bufferSize(), start, maySplit, claims);
    this.blocks = blocks;
    this.end = end;
  }

  @Override
  protected void onTranscoded() {
    super.onTranscoded();
    transcoded = true;
  }

  @Override
  boolean enterRange(Boundary given) throws IOException {
    byBlock = !transcoded;
    if (!maySplit || OffsetTrial.needsOffsets(given, this)) {
      return false;
    }
    try {
      if (!blocks.hasShortBlocks(origin.size)) {
        return false;
      }
      blocks.endHead();
      if (claims.anchor() >= 0) {
        dropBuffer(blocks.jumpTo(start - 1) + claims.anchor());
      } else if (start > 0 && !findFirstRecord(given, start, end)) {
        return false;
      }
    } catch (IOException e) {
      throw named(e);
    }
    ownFrom = Long.MAX_VALUE;
    guardsOffsets = !relative;
    return true;
  }

  /** Moves to the first record of a range, and returns false if no block starts in it. */
  private boolean findFirstRecord(Boundary given, long from, long to) throws IOException {
    long block = blocks.search(from, to);
    if (block == BlockSource.NONE) {
      return false;
    }
    long position = blocks.jumpTo(block);
    try {
      alignAfresh(given, position);
    } catch (BlockSource.AdriftException e) {
      alignAfresh(given, position + blocks.locate());
    }
    return true;
  }

  private void alignAfresh(Boundary given, long position) throws IOException {
    cut = -1;
    dropBuffer(Math.max(position, firstRecord));
    if (position > firstRecord) {
      align(given, position);
    }
  }

  @Override
  protected void revealOffsets() {
    askedForOffset = true;
    guardsOffsets = false;
    try {
      shift(blocks.locate());
    } catch (IOException e) {
      throw new UncheckedIOException(named(e));
    }
  }

  @Override
  long progress() {
    return blocks.progress();
  }

  @Override
  boolean isWorthCutting() {
    return super.isWorthCutting() && !askedForOffset;
  }

  @Override
  long claimRecord(long position) {
    long block = blocks.blockAt(position);
    if (block >= start && block != claimedBlock) {
      own(position);
      if (!claims.claimBlock(block, blocks.intoBlock(position), claimedBlocks++)) {
        return 0;
      }
      claimedBlock = block;
    }
    return blocks.knownEnd(position);
  }

  @Override
  void checkSeam(Boundary given, long seam, boolean ended) throws IOException {
    long expected = ended ? Long.MAX_VALUE : offsetOf(here());
    long found;
    guardsOffsets = false;
    try {
      found =
          findFirstRecord(given, seam, Long.MAX_VALUE) && !atEnd()
              ? offsetOf(here())
              : Long.MAX_VALUE;
    } catch (IOException e) {
      throw named(e);
    }
    if (found != expected) {
      throw new UnreadableFileException(
          fileName(),
          Math.min(found, expected),
          null,
          String.format(
              Locale.ROOT,
              "the seam check failed. From the cut at stored byte %d the next range would not start"
                  + " where this one ends, so records would be lost or doubled. The file is damaged,"
                  + " its data imitates a compressed block, or the format's Boundary is wrong;"
                  + " withoutSplitting() reads each file in one piece.",
              seam));
    }
  }

  private IOException named(IOException e) {
    return e instanceof UnreadableFileException ? e : cannotRead(fileName(), offsetOf(here()), e);
  }

  @Override
  protected long offsetOf(long position) {
    return byBlock ? blocks.offsetOf(position) : position;
  }
}
