package dev.beamext.io.internal.ranges;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import java.util.HexFormat;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.CoderException;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.util.CoderUtils;
import org.junit.Test;

/** Runners keep these bytes in snapshots, so they may never change. */
public class RecordOrFaultCoderTest {
  private static final Coder<Object> CODER = new RecordOrFaultCoder(StringUtf8Coder.of());
  private static final HexFormat HEX = HexFormat.ofDelimiter(" ");

  private static void assertEncodes(Object value, String hex) throws Exception {
    assertEquals(hex, HEX.formatHex(CoderUtils.encodeToByteArray(CODER, value)));
    assertEquals(value, CoderUtils.decodeFromByteArray(CODER, HEX.parseHex(hex)));
  }

  @Test
  public void recordsAndFaultsKeepTheirBytes() throws Exception {
    assertEncodes("ab", "00 02 61 62");
    assertEncodes(
        new Fault("f", 300, "c", "r", new byte[] {-1}), "01 01 66 ac 02 01 01 63 01 72 01 ff");
    assertEncodes(new Fault("f", 0, null, "", new byte[0]), "01 01 66 00 00 00 00");
  }

  @Test
  public void anUnknownFormIsRefused() {
    assertThrows(CoderException.class, () -> CoderUtils.decodeFromByteArray(CODER, new byte[] {2}));
  }
}
