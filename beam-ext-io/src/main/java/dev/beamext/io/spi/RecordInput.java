package dev.beamext.io.spi;

import java.io.IOException;
import java.nio.charset.Charset;

/**
 * One file, and the range of it whose records are wanted. A record belongs to the range that holds
 * its first byte.
 */
public interface RecordInput extends ByteInput {
  /**
   * Declares the file to be text, and steps over a byte order mark, which overrules {@code
   * charset}. Call it first. A charset that cannot be scanned as bytes, such as UTF-16 or
   * Shift_JIS, is turned into UTF-8 and read whole; {@link #charset} tells what the buffer holds.
   */
  void useCharset(Charset charset) throws IOException;

  /**
   * Makes the file end before its last {@code lines} lines. Lines of nothing but blanks and
   * separators are not counted. Call it before reading, and after {@link #useCharset}.
   */
  void skipFooter(int lines) throws IOException;

  /**
   * Promises that, from {@link #seekRange} on, the format uses positions only to measure distances
   * and to return to places that it has passed since. A range inside a compressed file then need
   * not decompress all that lies before it to learn them. Call it before {@code seekRange}; a
   * format that uses no position outside its {@link Boundary} has no need to.
   */
  void useRelativePositions();

  /**
   * Takes the position as the start of the file's first record, and jumps to the first record of
   * this range. Call it at most once, while opening the file.
   */
  void seekRange(Boundary boundary) throws IOException;

  /**
   * Claims the record that starts at the position. False means that the file has ended or that the
   * record is another range's, and the reader must return no more.
   */
  boolean tryClaim() throws IOException;

  /**
   * The offset of the file's end, for a binary format with an index there. Call it before any
   * claim. A compressed file is read once to find it.
   */
  long size() throws IOException;

  /** For a format that claims nothing, as its records are packed: says where each one is from. */
  void locateRecords(RecordOrigin origin);
}
