package dev.beamext.io.spi;

import java.io.IOException;
import java.nio.charset.Charset;

/**
 * A buffered cursor over one file's decompressed bytes.
 *
 * <p>A fast format scans the lent buffer in place: the unread bytes are {@code
 * buffer()[index()..limit())}. {@code buffer()[limit()]} is always a line feed, so that a search
 * for a line break needs no bounds test, and {@link #PADDING} bytes from there on may be read. Any
 * method that declares {@link IOException} may move the bytes or replace the array.
 */
public interface ByteInput {
  /** How many bytes of the buffer lie at and after {@link #limit}. */
  int PADDING = 64;

  /** The file's full name. */
  String fileName();

  /** The most bytes that one record may take, with its terminator. */
  int maxRecordBytes();

  /** The offset of the next byte, in the decompressed bytes. */
  long position();

  /**
   * The position as rejects and errors tell it, for a message. It differs from {@link #position} in
   * a file of several compressed blocks, and is no place to seek to.
   */
  long offset();

  /** Moves to an offset. In a compressed file, a long move back reads it again from its start. */
  void seek(long position) throws IOException;

  /**
   * Moves back, but never to before the file's first record.
   *
   * @return the distance moved; less than {@code bytes} means that this is the first record
   */
  long rewind(long bytes) throws IOException;

  /** Whether no byte is left. */
  boolean atEnd() throws IOException;

  /** Reads one unsigned byte, or returns -1 at the end. */
  int read() throws IOException;

  /** Reads exactly {@code count} bytes, and fails the read if the file ends first. */
  byte[] readBytes(int count) throws IOException;

  /**
   * Reads up to and over the next LF, CRLF or CR, and fails the read if no byte is left.
   *
   * @throws MalformedRecordException after the line, if it is not valid in {@link #charset}
   */
  String readLine() throws IOException;

  /** Buffers the rest of the line, and returns the index of its break, or the limit at the end. */
  int findLineEnd() throws IOException;

  /** Buffers up to the next {@code marker}, and returns its index, or the limit if none is left. */
  int find(byte[] marker) throws IOException;

  /** Steps over the LF, CRLF or CR at the position, if there is one. */
  void skipLineBreak() throws IOException;

  /** Steps over so many lines, or to the file's end. */
  default void skipLines(int count) throws IOException {
    for (int i = 0; i < count && !atEnd(); i++) {
      setIndex(findLineEnd());
      skipLineBreak();
    }
  }

  /** The bytes that stand for some text, such as a delimiter, in the buffer. */
  default byte[] encode(String text) throws IOException {
    byte[] bytes = text.getBytes(charset());
    if (!new String(bytes, charset()).equals(text)) {
      throw failure("\"" + text + "\" cannot be written in " + charset() + "; see withCharset.");
    }
    return bytes;
  }

  /** The charset of the buffer's bytes: UTF-8, unless {@link RecordInput#useCharset} changed it. */
  Charset charset();

  /**
   * Decodes {@code bytes[from..to)} in {@link #charset}.
   *
   * @throws MalformedRecordException if they are not valid in it
   */
  String text(byte[] bytes, int from, int to) throws MalformedRecordException;

  /** The lent buffer, to read only. */
  byte[] buffer();

  /** Where {@link #position} lies in the buffer. */
  int index();

  /** The end of the file's bytes in the buffer. */
  int limit();

  /** Moves the position to this place in the buffer. */
  void setIndex(int index);

  /** Buffers more bytes, keeping the unread ones. Returns false if the file has no more. */
  boolean fill() throws IOException;

  /** Buffers {@code count} unread bytes, and returns how many of them the file has. */
  int request(int count) throws IOException;

  /** An error to throw that ends the job, naming the file and the current record or position. */
  UnreadableFileException failure(String reason);

  /** The {@link #failure} for a record that is longer than {@link #maxRecordBytes}. */
  UnreadableFileException recordTooLong();
}
