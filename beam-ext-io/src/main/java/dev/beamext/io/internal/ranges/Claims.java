package dev.beamext.io.internal.ranges;

import java.util.function.LongSupplier;

/** The host's say in where a range ends, which another thread may bring forward at any time. */
public interface Claims {
  /** The value of {@link #seam} when the next range needs no boundary to find its start. */
  long NO_SEAM = -1;

  /**
   * Claims the record at {@code position}; {@code Long.MAX_VALUE} says that the file has ended.
   *
   * @param claimed how many records of the range were claimed before
   * @return the offset before which records now need no further claim; 0 refuses this one
   */
  long claim(long position, long claimed);

  /** Claims a file that is read whole. {@code progress} tells any thread the stored offset. */
  boolean claimWhole(LongSupplier progress);

  /** Claims a file that is read whole for the range that starts at 0, and ends any other range. */
  default boolean claimUnsplit(long start, LongSupplier progress) {
    if (start == 0) {
      return claimWhole(progress);
    }
    claim(Long.MAX_VALUE, 0);
    return false;
  }

  /**
   * Claims all the records that start in a compressed block.
   *
   * @param firstRecord how far into the block's content the first of them starts
   */
  default boolean claimBlock(long block, long firstRecord, long claimed) {
    return claim(block, claimed) != 0;
  }

  /** After a refusal, the cut from which the next range seeks its first record. */
  long seam();

  /**
   * A record start just before the range, to read on from in place of a search; otherwise -1. In a
   * compressed file it counts from the block that starts one byte before the range.
   */
  default long anchor() {
    return -1;
  }

  /** Claims for a range that nothing else will split, and that needs no seam check. */
  static Claims upTo(long end) {
    return new Claims() {
      @Override
      public long claim(long position, long claimed) {
        return position < end ? end : 0;
      }

      @Override
      public boolean claimWhole(LongSupplier progress) {
        return true;
      }

      @Override
      public long seam() {
        return NO_SEAM;
      }
    };
  }
}
