package dev.beamext.io.internal.bytes;

import dev.beamext.io.internal.files.SourceFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.SeekableByteChannel;

/** A file's bytes as they are stored. It fails if the file is not the size that was matched. */
public final class StoredFile implements ByteSource {
  /** A channel copies through a direct buffer of the size asked for, and keeps that buffer. */
  private static final int MAX_READ = 1 << 18;

  private final SourceFile file;
  private ReadableByteChannel channel;
  private volatile long position;
  private boolean seekable;

  public StoredFile(SourceFile file) throws IOException {
    this.file = file;
    this.channel = file.open();
    this.seekable = file.isSeekable();
  }

  /** How far the reading has come. Any thread may ask. */
  public long position() {
    return position;
  }

  @Override
  public int read(byte[] into, int from, int count) throws IOException {
    ByteBuffer target = ByteBuffer.wrap(into, from, Math.min(count, MAX_READ));
    int read;
    do {
      read = channel.read(target);
    } while (read == 0);
    if (position == 0 && read > 0 && file.codec().isAlreadyUndone(into[from] & 0xFF)) {
      // The matched size is that of other bytes.
      seekable = false;
    }
    long reached = position + Math.max(read, 0);
    position = reached;
    if (seekable && (read < 0 ? reached < file.size() : reached > file.size())) {
      throw new IOException(
          "it has changed since it was matched, when it had " + file.size() + " bytes");
    }
    return read;
  }

  @Override
  public void seek(long target) throws IOException {
    if (seekable && channel instanceof SeekableByteChannel) {
      // Some file systems refuse a position past the end.
      position = Math.min(target, file.size());
      ((SeekableByteChannel) channel).position(position);
      return;
    }
    if (target < position) {
      channel.close();
      channel = file.open();
      position = 0;
    }
    SequentialSource.skip(this, target - position);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
