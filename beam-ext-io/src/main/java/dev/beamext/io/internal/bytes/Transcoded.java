package dev.beamext.io.internal.bytes;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/**
 * Text in another charset, as UTF-8. Each invalid byte becomes 0xFF and its two hex digits: that is
 * invalid UTF-8 too, so just its record is bad, and the reject still shows what was there.
 */
final class Transcoded extends SequentialSource {
  private static final int CHUNK = 1 << 14;

  private final ByteSource source;
  private final CharsetDecoder decoder;
  private final ByteBuffer input = ByteBuffer.allocate(CHUNK).flip();
  private final CharBuffer chars = CharBuffer.allocate(CHUNK);
  private ByteBuffer output = ByteBuffer.allocate(0);
  private boolean ended;

  Transcoded(ByteSource source, Charset charset) {
    this.source = source;
    this.decoder = charset.newDecoder();
  }

  /** Whether ASCII bytes always stand for themselves in this charset, wherever they are. */
  static boolean isScannable(Charset charset) {
    if (charset.equals(UTF_8)) {
      return true;
    }
    byte[] ascii = new byte[128];
    for (int i = 0; i < ascii.length; i++) {
      ascii[i] = (byte) i;
    }
    return charset.canEncode()
        && charset.newEncoder().maxBytesPerChar() == 1
        && new String(ascii, charset).equals(new String(ascii, US_ASCII));
  }

  @Override
  int readNext(byte[] into, int from, int count) throws IOException {
    while (!output.hasRemaining()) {
      if (ended && !input.hasRemaining()) {
        return -1;
      }
      decodeChunk();
    }
    int read = Math.min(count, output.remaining());
    output.get(into, from, read);
    return read;
  }

  private void decodeChunk() throws IOException {
    CoderResult result = decoder.decode(input, chars.clear(), ended);
    if (chars.position() > 0) {
      output = UTF_8.encode(chars.flip());
    } else if (result.isError()) {
      output = ByteBuffer.allocate(3 * result.length());
      while (output.hasRemaining()) {
        output.put((byte) 0xFF).put(String.format("%02X", input.get()).getBytes(US_ASCII));
      }
      output.flip();
    } else if (!ended) {
      input.compact();
      int read = source.read(input.array(), input.position(), input.remaining());
      ended = read < 0;
      input.position(input.position() + Math.max(read, 0)).flip();
    }
  }

  @Override
  void restart() throws IOException {
    source.seek(0);
    decoder.reset();
    input.limit(0);
    output.limit(0);
    ended = false;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
