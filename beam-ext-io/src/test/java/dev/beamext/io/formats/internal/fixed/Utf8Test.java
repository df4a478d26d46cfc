package dev.beamext.io.formats.internal.fixed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.spi.ByteInput;
import java.util.Arrays;
import java.util.Random;
import org.junit.Test;

public class Utf8Test {
  private static final int[] CHARACTERS = "a é€👍".codePoints().toArray();

  private final Random random = new Random(1);

  private String text() {
    int[] characters =
        random.ints(random.nextInt(20), 0, CHARACTERS.length).map(i -> CHARACTERS[i]).toArray();
    return new String(characters, 0, characters.length);
  }

  /** What lies past the end must not matter. */
  private byte[] padded(byte[] bytes) {
    byte[] padded = new byte[bytes.length + ByteInput.PADDING];
    random.nextBytes(padded);
    System.arraycopy(bytes, 0, padded, 0, bytes.length);
    return padded;
  }

  @Test
  public void skipsAsAStringCountsCodePoints() {
    for (int round = 0; round < 20_000; round++) {
      String text = text();
      int count = 1 + random.nextInt(30);
      String spaced = text + " ".repeat(count);
      byte[] bytes = text.getBytes(UTF_8);
      assertEquals(
          text + count,
          spaced.substring(0, spaced.offsetByCodePoints(0, count)).getBytes(UTF_8).length,
          Utf8.skip(padded(bytes), 0, bytes.length, count));
    }
  }

  @Test
  public void bytesAreCountableIfTheJdkDecodesThem() {
    byte[] damage = {'a', (byte) 0xA9, (byte) 0xC3, (byte) 0xE2, (byte) 0xF1, (byte) 0xF8};
    for (int round = 0; round < 20_000; round++) {
      byte[] bytes = (text() + "a").getBytes(UTF_8);
      bytes[random.nextInt(bytes.length)] = damage[random.nextInt(damage.length)];
      assertEquals(
          Arrays.toString(bytes),
          new String(bytes, UTF_8).indexOf('\uFFFD') < 0,
          Utf8.isCountable(padded(bytes), 0, bytes.length));
    }
  }
}
