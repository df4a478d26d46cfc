package dev.beamext.io.internal.archives;

import dev.beamext.io.internal.bytes.Pages;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** Pages as a channel, for the zip library's many small reads. Closing it leaves them open. */
final class PagesChannel implements SeekableByteChannel {
  private final Pages pages;
  private final long size;
  private long position;

  PagesChannel(Pages pages, long size) {
    this.pages = pages;
    this.size = size;
  }

  @Override
  public int read(ByteBuffer into) throws IOException {
    ByteBuffer bytes = pages.from(position);
    if (!bytes.hasRemaining()) {
      return -1;
    }
    int read = Math.min(bytes.remaining(), into.remaining());
    into.put(bytes.limit(bytes.position() + read));
    position += read;
    return read;
  }

  @Override
  public long position() {
    return position;
  }

  @Override
  public SeekableByteChannel position(long target) throws IOException {
    if (target < 0) {
      throw new IOException("it points to before its own start");
    }
    position = target;
    return this;
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public int write(ByteBuffer from) {
    throw new NonWritableChannelException();
  }

  @Override
  public SeekableByteChannel truncate(long length) {
    throw new NonWritableChannelException();
  }

  @Override
  public boolean isOpen() {
    return true;
  }

  @Override
  public void close() {}
}
