package dev.beamext.io.internal.splittable;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import java.util.HexFormat;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.CoderException;
import org.apache.beam.sdk.util.CoderUtils;
import org.junit.Test;

/** Runners keep these bytes in snapshots, so they may never change. */
public class SpanCoderTest {
  private static final Coder<Span> CODER = new Span.SpanCoder();
  private static final HexFormat HEX = HexFormat.ofDelimiter(" ");

  private static void assertEncodes(Span span, String hex) throws Exception {
    assertEquals(hex, HEX.formatHex(CoderUtils.encodeToByteArray(CODER, span)));
    assertEquals(span, CoderUtils.decodeFromByteArray(CODER, HEX.parseHex(hex)));
  }

  @Test
  public void spansKeepTheirBytes() throws Exception {
    assertEncodes(Span.of(0, 300, -1, true), "01 00 ac 02 00 01");
    assertEncodes(Span.of(6, 1L << 35, 5, false), "01 06 80 80 80 80 80 01 06 00");
  }

  @Test
  public void anUnknownFormIsRefused() {
    assertThrows(
        CoderException.class,
        () -> CoderUtils.decodeFromByteArray(CODER, HEX.parseHex("02 00 01 00 01")));
  }
}
