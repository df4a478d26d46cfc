package dev.beamext.io.spi;

import java.io.IOException;

/** The boundary after a delimiter, which may overlap itself as {@code aa} does in {@code aaa}. */
final class DelimiterBoundary implements Boundary {
  private final byte[] delimiter;

  DelimiterBoundary(byte[] delimiter) {
    if (delimiter.length == 0) {
      throw new IllegalArgumentException("The delimiter must not be empty");
    }
    this.delimiter = delimiter.clone();
  }

  @Override
  public void align(ByteInput in) throws IOException {
    long cut = in.position();
    for (long back = 2L * delimiter.length; ; back *= 2) {
      if (in.rewind(back) < back || skipOverlaps(in, cut - delimiter.length)) {
        break;
      }
      in.seek(cut);
    }
    while (in.position() < cut && !in.atEnd()) {
      int found = in.find(delimiter);
      in.setIndex(Math.min(found + delimiter.length, in.limit()));
    }
  }

  /**
   * Moves on to a byte that no occurrence straddles, from where any scan agrees with the one from
   * the file's start. Returns false if there is none up to {@code last}.
   */
  private boolean skipOverlaps(ByteInput in, long last) throws IOException {
    long coveredUntil = in.position() + delimiter.length - 1;
    while (in.position() < coveredUntil && in.request(delimiter.length) == delimiter.length) {
      if (in.position() >= last) {
        return false;
      }
      if (Bytes.startsWith(in.buffer(), in.index(), in.limit(), delimiter)) {
        coveredUntil = in.position() + delimiter.length;
      }
      in.setIndex(in.index() + 1);
    }
    return true;
  }
}
