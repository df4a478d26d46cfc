package dev.beamext.io.internal.codecs;

import dev.beamext.io.internal.bytes.BulkStream;

/** The content of one block, checked against the block's checksum by the time that it ends. */
abstract class Block extends BulkStream {
  /** Once the content has ended: where the next block starts, or {@link Blocks#NONE}. */
  abstract long next();
}
