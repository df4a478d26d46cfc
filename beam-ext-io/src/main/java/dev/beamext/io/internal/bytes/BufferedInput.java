package dev.beamext.io.internal.bytes;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import dev.beamext.io.spi.MalformedRecordException;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;

/** The buffer between a {@link ByteSource} and a format. It enforces the record limit. */
public class BufferedInput implements ByteInput, Closeable {
  /** Room beyond the record limit for a look at a file's head, however low the limit is. */
  private static final int SLACK = 1 << 17;

  private static final byte[] UTF_8_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  private final String fileName;
  private final int maxRecordBytes;
  private ByteSource source;
  private Charset charset = UTF_8;
  private byte[] buffer;
  private int index;
  private int limit;
  private long bufferStart;
  private boolean ended;

  /** Whether the source stands somewhere else than at the buffer's limit. */
  private boolean seekPending;

  private long lineBreakStart = -1;
  private long lineBreakEnd = -1;

  /** The start of the record in hand, whose bytes stay in the buffer; -1 if there is none. */
  protected long recordStart = -1;

  /** How far {@link #rewind} may go. */
  protected long firstRecord;

  /** The cut from which a boundary is being sought; -1 if there is none. */
  protected long cut = -1;

  /** Whether positions may differ from the file's offsets by an amount that is not known yet. */
  protected boolean guardsOffsets;

  protected BufferedInput(String fileName, ByteSource source, int bufferSize, int maxRecordBytes) {
    this.fileName = fileName;
    this.source = source;
    this.maxRecordBytes = maxRecordBytes;
    this.buffer = new byte[bufferSize + PADDING];
    setLimit(0);
  }

  /** See {@code RecordInput}. */
  public final void useCharset(Charset declared) throws IOException {
    if (here() != 0) {
      throw new IllegalStateException("useCharset must come before any reading");
    }
    if (!skipUtf8Mark()) {
      int start = request(2) == 2 ? (int) Bytes.word(buffer, index) & 0xFFFF : 0;
      boolean utf16 = (start == 0xFEFF || start == 0xFFFE) && !declared.name().contains("UTF-32");
      Charset actual = utf16 ? UTF_16 : declared;
      if (Transcoded.isScannable(actual)) {
        charset = actual;
      } else {
        source.seek(0);
        source = new Transcoded(source, actual);
        dropBuffer(0);
        skipUtf8Mark();
        onTranscoded();
      }
    }
  }

  /** Called when offsets stop being those of the file. */
  protected void onTranscoded() {}

  /** See {@code RecordInput}. */
  public final void skipFooter(int lines) {
    if (lines > 0) {
      source = new WithoutFooter(source, lines, maxRecordBytes);
      dropBuffer(here());
    }
  }

  private boolean skipUtf8Mark() throws IOException {
    request(UTF_8_MARK.length);
    boolean marked = Bytes.startsWith(buffer, index, limit, UTF_8_MARK);
    index += marked ? UTF_8_MARK.length : 0;
    return marked;
  }

  @Override
  public final String fileName() {
    return fileName;
  }

  @Override
  public final int maxRecordBytes() {
    return maxRecordBytes;
  }

  @Override
  public final long position() {
    beforeOffsetIsUsed();
    return here();
  }

  /** The position, for a caller to whom only differences matter. */
  public final long here() {
    return bufferStart + index;
  }

  @Override
  public final long offset() {
    return offsetOf(here());
  }

  private void beforeOffsetIsUsed() {
    if (guardsOffsets) {
      revealOffsets();
    }
  }

  /** Called before a format uses an offset while {@link #guardsOffsets}, to make it a true one. */
  protected void revealOffsets() {}

  /** Adds to every position that is held, and leaves the bytes where they are. */
  protected void shift(long distance) {
    bufferStart += distance;
    lineBreakStart += distance;
    lineBreakEnd += distance;
    recordStart += recordStart < 0 ? 0 : distance;
  }

  /** The offset by which users know a position. */
  protected long offsetOf(long position) {
    return position;
  }

  @Override
  public final void seek(long position) {
    if (position < 0) {
      throw new IllegalArgumentException("Cannot seek to " + position);
    }
    beforeOffsetIsUsed();
    moveTo(position);
  }

  private void moveTo(long position) {
    if (position >= bufferStart && position <= bufferStart + limit) {
      index = (int) (position - bufferStart);
    } else {
      dropBuffer(position);
    }
  }

  protected final void dropBuffer(long position) {
    bufferStart = position;
    index = 0;
    setLimit(0);
    ended = false;
    seekPending = true;
  }

  private void setLimit(int value) {
    limit = value;
    buffer[value] = '\n';
  }

  @Override
  public final long rewind(long bytes) {
    beforeOffsetIsUsed();
    long distance = Math.min(bytes, here() - firstRecord);
    moveTo(here() - distance);
    return distance;
  }

  @Override
  public final boolean atEnd() throws IOException {
    return index == limit && !fill();
  }

  @Override
  public final int read() throws IOException {
    return atEnd() ? -1 : buffer[index++] & 0xFF;
  }

  @Override
  public final byte[] readBytes(int count) throws IOException {
    if (count < 0 || count > maxRecordBytes) {
      throw recordTooLong();
    }
    if (request(count) < count) {
      throw failure("the file ends " + (count - (limit - index)) + " bytes too early.");
    }
    index += count;
    return Arrays.copyOfRange(buffer, index - count, index);
  }

  @Override
  public final String readLine() throws IOException {
    if (atEnd()) {
      throw failure("the file ends where a line should be.");
    }
    if (here() == 0) {
      skipUtf8Mark();
    }
    int end = findLineEnd();
    int start = index;
    index = end;
    try {
      return text(buffer, start, end);
    } finally {
      skipLineBreak();
    }
  }

  @Override
  public final int findLineEnd() throws IOException {
    int end = Bytes.indexOfLineBreak(buffer, index);
    while (end == limit) {
      int searched = end - index;
      if (!fill()) {
        return limit;
      }
      end = Bytes.indexOfLineBreak(buffer, index + searched);
    }
    return end;
  }

  @Override
  public final int find(byte[] marker) throws IOException {
    int found = Bytes.indexOf(buffer, index, limit, marker);
    while (found == limit) {
      int searched = Math.max(0, limit - index - marker.length + 1);
      if (!fill()) {
        return limit;
      }
      found = Bytes.indexOf(buffer, index + searched, limit, marker);
    }
    return found;
  }

  @Override
  public final void skipLineBreak() throws IOException {
    lineBreakStart = here();
    if (!atEnd() && buffer[index] == '\r') {
      index++;
    }
    if (!atEnd() && buffer[index] == '\n') {
      index++;
    }
    lineBreakEnd = here();
  }

  /** The bytes of the record in hand, without the line break that ends it. */
  public final byte[] recordBytes() throws IOException {
    if (recordStart < 0) {
      return new byte[0];
    }
    long position = here();
    long end = position == lineBreakEnd ? lineBreakStart : position;
    moveTo(recordStart);
    int count = request((int) Math.max(0, end - recordStart));
    byte[] bytes = Arrays.copyOfRange(buffer, index, index + count);
    moveTo(position);
    return bytes;
  }

  @Override
  public final Charset charset() {
    return charset;
  }

  @Override
  public final String text(byte[] bytes, int from, int to) throws MalformedRecordException {
    String text = new String(bytes, from, to - from, charset);
    // U+FFFD marks invalid bytes, unless the file really holds it.
    if (text.indexOf('\uFFFD') >= 0
        && !charset.encode(text).equals(ByteBuffer.wrap(bytes, from, to - from))) {
      throw new MalformedRecordException(
          "the text is not valid "
              + (source instanceof Transcoded ? "in its charset" : charset.name())
              + ". Name the file's charset with withCharset, such as windows-1252.");
    }
    return text;
  }

  @Override
  public final byte[] buffer() {
    return buffer;
  }

  @Override
  public final int index() {
    return index;
  }

  @Override
  public final int limit() {
    return limit;
  }

  @Override
  public final void setIndex(int value) {
    index = Objects.checkIndex(value, limit + 1);
  }

  @Override
  public final int request(int count) throws IOException {
    while (limit - index < count) {
      if (!fill()) {
        return limit - index;
      }
    }
    return count;
  }

  @Override
  public final boolean fill() throws IOException {
    if (ended) {
      return false;
    }
    if (limit - index > maxRecordBytes + SLACK
        || (recordStart >= 0 && here() - recordStart > maxRecordBytes)
        || (cut >= 0 && here() - cut > 2L * maxRecordBytes + SLACK)) {
      throw recordTooLong();
    }
    makeRoom();
    int before = limit;
    int end = limit;
    try {
      if (seekPending) {
        source.seek(bufferStart + limit);
        seekPending = false;
      }
      // Filling the whole buffer keeps a format that scans a record again after each fill linear.
      while (end < buffer.length - PADDING && !ended) {
        int read = source.read(buffer, end, buffer.length - PADDING - end);
        ended = read < 0;
        end += Math.max(read, 0);
      }
    } catch (IOException e) {
      throw cannotRead(fileName, offsetOf(bufferStart + end), e);
    }
    setLimit(end);
    return end > before;
  }

  /** The error for a file system's or decompressor's failure. */
  public static IOException cannotRead(String file, long offset, IOException cause) {
    String reason =
        cause instanceof EOFException
            ? "it ends too early"
            : Objects.toString(cause.getMessage(), cause.toString());
    return (IOException)
        new UnreadableFileException(file, offset, null, "cannot read the file: " + reason)
            .initCause(cause);
  }

  private void makeRoom() {
    int keep =
        recordStart >= bufferStart ? (int) Math.min(recordStart - bufferStart, index) : index;
    int kept = limit - keep;
    byte[] old = buffer;
    int capacity = old.length - PADDING;
    long needed = (long) index - keep + maxRecordBytes + 2 * SLACK;
    if (2L * kept >= capacity && capacity < needed) {
      // The last step goes straight to the size at which a record is known to be too long.
      long grown = 3L * capacity > needed ? needed : 2L * capacity;
      buffer = new byte[(int) Math.min(grown + PADDING, Integer.MAX_VALUE - 8)];
    }
    System.arraycopy(old, keep, buffer, 0, kept);
    bufferStart += keep;
    index -= keep;
    setLimit(kept);
  }

  @Override
  public final UnreadableFileException failure(String reason) {
    long offset = cut >= 0 ? cut : recordStart >= 0 ? recordStart : here();
    return new UnreadableFileException(fileName, offsetOf(offset), null, reason);
  }

  @Override
  public final UnreadableFileException recordTooLong() {
    return failure(
        "the record here is longer than the limit of "
            + maxRecordBytes
            + " bytes. An unclosed quote is the usual cause; if records really are this long, raise"
            + " withMaxRecordBytes.");
  }

  @Override
  public final void close() throws IOException {
    source.close();
  }
}
