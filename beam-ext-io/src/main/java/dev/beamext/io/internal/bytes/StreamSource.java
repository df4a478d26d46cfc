package dev.beamext.io.internal.bytes;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A library's stream as a source. A move back opens the stream again. */
public final class StreamSource extends SequentialSource {
  /** Opens the stream at its start. */
  public interface Opener {
    InputStream open() throws IOException;
  }

  private final Opener opener;
  private final Closeable beneath;
  private @Nullable InputStream stream;

  /** Closing this source closes {@code beneath} too. */
  public StreamSource(Opener opener, Closeable beneath) {
    this.opener = opener;
    this.beneath = beneath;
  }

  @Override
  int readNext(byte[] into, int from, int count) throws IOException {
    if (stream == null) {
      stream = opener.open();
    }
    return stream.read(into, from, count);
  }

  @Override
  void restart() throws IOException {
    InputStream open = stream;
    stream = null;
    if (open != null) {
      open.close();
    }
  }

  @Override
  public void close() throws IOException {
    try (beneath) {
      restart();
    }
  }
}
