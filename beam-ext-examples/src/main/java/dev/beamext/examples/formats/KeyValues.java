package dev.beamext.examples.formats;

import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.MalformedRecordException;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RecordReader;
import java.io.IOException;
import org.apache.beam.sdk.values.KV;

/** Lines of {@code key=value}: the least that a splittable format takes. */
public final class KeyValues implements RecordFormat<KV<String, String>> {
  @Override
  public RecordReader<KV<String, String>> open(RecordInput in) throws IOException {
    in.seekRange(Boundary.afterLineBreak());
    return () -> in.tryClaim() ? parse(in.readLine()) : null;
  }

  private static KV<String, String> parse(String line) throws MalformedRecordException {
    String[] parts = line.split("=", 2);
    if (parts.length < 2) {
      throw new MalformedRecordException("the line has no equals sign.");
    }
    return KV.of(parts[0], parts[1]);
  }
}
