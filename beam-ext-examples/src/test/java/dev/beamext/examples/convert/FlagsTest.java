package dev.beamext.examples.convert;

import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.apache.beam.runners.direct.DirectOptions;
import org.junit.Test;

public class FlagsTest {
  @Test
  public void aRunnersGuardsAreOffUnlessAskedFor() {
    DirectOptions options = Flags.parse("--enforceEncodability").as(DirectOptions.class);
    assertFalse(options.isEnforceImmutability());
    assertTrue(options.isEnforceEncodability());
  }
}
