package dev.beamext.examples.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.apache.beam.sdk.transforms.DoFn;

/** Prints lines in UTF-8, whatever the locale. */
final class ToStandardOutput extends DoFn<String, Void> {
  private static final long serialVersionUID = 1L;

  private final StringBuilder pending = new StringBuilder();

  @StartBundle
  public void start() {
    pending.setLength(0);
  }

  @ProcessElement
  public void process(@Element String line) throws IOException {
    if (pending.append(line).append('\n').length() > 1 << 16) {
      flush();
    }
  }

  @FinishBundle
  public void flush() throws IOException {
    System.out.writeBytes(pending.toString().getBytes(UTF_8));
    pending.setLength(0);
    if (System.out.checkError()) {
      throw new IOException("Cannot write to standard output");
    }
  }
}
