package dev.beamext.io.internal.bytes;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a source at any offset. It keeps the latest pages, so a short move back costs no seek. */
public final class Pages implements Closeable {
  private static final int SIZE = 1 << 16;

  /** On an object store, reading over a gap this short costs less than a seek. */
  private static final int SHORT_GAP = 4 * SIZE;

  private static final byte[] NONE = {};

  private final ByteSource source;
  private final int capacity;
  private final Map<Long, byte[]> kept = new LinkedHashMap<>(16, 0.75f, true);
  private byte[] page = NONE;
  private long pageStart;
  private volatile long progress;
  private long sourcePosition;
  private long end = Long.MAX_VALUE;
  private @Nullable IOException failure;

  public Pages(ByteSource source, int keptBytes) {
    this.source = source;
    this.capacity = keptBytes / SIZE;
  }

  /** The unsigned byte at an offset, or -1 past the end. */
  public int get(long position) throws IOException {
    return turnTo(position) ? page[(int) (position - pageStart)] & 0xFF : -1;
  }

  /** The unsigned little-endian number in {@code count} bytes, which must be there. */
  public long number(long position, int count) throws IOException {
    long number = 0;
    for (int i = 0; i < count; i++) {
      long next = get(position + i);
      if (next < 0) {
        throw new EOFException();
      }
      number |= next << (8 * i);
    }
    return number;
  }

  /** Some bytes from an offset on, which never change; none past the end. */
  public ByteBuffer from(long position) throws IOException {
    return turnTo(position)
        ? ByteBuffer.wrap(page).position((int) (position - pageStart))
        : ByteBuffer.wrap(NONE);
  }

  /** Reads at least one byte, or returns -1 past the end. */
  public int read(long position, byte[] into, int from, int count) throws IOException {
    ByteBuffer bytes = from(position);
    int read = Math.min(count, bytes.remaining());
    bytes.get(into, from, read);
    return read == 0 ? -1 : read;
  }

  /** The bytes from {@code start} on. Closing them leaves these pages open. */
  public ByteSource tail(long start) {
    return new Slice(start, Long.MAX_VALUE);
  }

  /** Like {@link #tail}, for exactly {@code length} bytes. */
  public ByteSource slice(long start, long length) {
    return new Slice(start, length);
  }

  /** About where the last read was. Any thread may ask. */
  public long progress() {
    return progress;
  }

  /** Throws what the source has thrown, if anything: that says nothing about the bytes. */
  public void checkSource() throws IOException {
    if (failure != null) {
      throw failure;
    }
  }

  private boolean turnTo(long position) throws IOException {
    if (position >= pageStart && position - pageStart < page.length) {
      return true;
    }
    if (position >= end) {
      return false;
    }
    long start = position - position % SIZE;
    byte[] found = kept.get(start);
    page = found != null ? found : fetch(start);
    pageStart = start;
    progress = start;
    return position - start < page.length;
  }

  private byte[] fetch(long start) throws IOException {
    checkSource();
    try {
      if (start < sourcePosition || start - sourcePosition > SHORT_GAP) {
        source.seek(start);
        sourcePosition = start;
      }
      byte[] fetched;
      do {
        fetched = fetchNext();
      } while (sourcePosition <= start);
      return fetched;
    } catch (IOException e) {
      failure = e;
      throw e;
    }
  }

  private byte[] fetchNext() throws IOException {
    byte[] bytes = new byte[SIZE];
    int length = new SourceStream(source).readNBytes(bytes, 0, SIZE);
    if (length < SIZE) {
      bytes = Arrays.copyOf(bytes, length);
      end = Math.min(end, sourcePosition + length);
    }
    if (kept.size() == capacity) {
      kept.remove(kept.keySet().iterator().next());
    }
    kept.put(sourcePosition, bytes);
    sourcePosition += SIZE;
    return bytes;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }

  private final class Slice implements ByteSource {
    private final long start;
    private final long length;
    private long position;

    Slice(long start, long length) {
      this.start = start;
      this.length = length;
    }

    @Override
    public int read(byte[] into, int from, int count) throws IOException {
      if (position >= length) {
        return -1;
      }
      int read =
          Pages.this.read(start + position, into, from, (int) Math.min(count, length - position));
      if (read < 0 && length != Long.MAX_VALUE) {
        throw new EOFException();
      }
      position += Math.max(read, 0);
      return read;
    }

    @Override
    public void seek(long target) {
      position = target;
    }

    @Override
    public void close() {}
  }
}
