package dev.beamext.io.internal.ranges;

import dev.beamext.io.internal.bytes.BufferedInput;
import dev.beamext.io.internal.bytes.ByteSource;
import dev.beamext.io.internal.codecs.BlockSource;
import dev.beamext.io.spi.Boundary;
import java.io.IOException;

/**
 * Tells a boundary that reckons with a file's offsets, as one for records of a fixed size does,
 * from one that looks at bytes. It needs no data, so every range comes to the same answer.
 */
final class OffsetTrial extends BufferedInput {
  private static final ByteSource UNREADABLE =
      new ByteSource() {
        @Override
        public int read(byte[] into, int from, int count) {
          throw new BlockSource.AdriftException();
        }

        @Override
        public void seek(long position) {}

        @Override
        public void close() {}
      };

  private OffsetTrial(BufferedInput real) {
    super(real.fileName(), UNREADABLE, 1, real.maxRecordBytes());
  }

  /** Whether the boundary's first move differs between two neighbouring cuts. */
  static boolean needsOffsets(Boundary boundary, BufferedInput real) throws IOException {
    return new OffsetTrial(real).firstMove(boundary, BlockSource.FAR)
        != new OffsetTrial(real).firstMove(boundary, BlockSource.FAR + 1);
  }

  private long firstMove(Boundary boundary, long from) throws IOException {
    seek(from);
    try {
      boundary.align(this);
    } catch (BlockSource.AdriftException firstRead) {
      return position() - from;
    }
    return position() - from;
  }
}
