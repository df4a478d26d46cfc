package dev.beamext.examples;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.rules.ExternalResource;

/** Captures standard output, set up as under the C locale, where println would lose the emoji. */
final class PrintedLines extends ExternalResource {
  private final PrintStream original = System.out;
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  List<String> lines() {
    return bytes.toString(UTF_8).lines().toList();
  }

  @Override
  protected void before() {
    System.setOut(new PrintStream(bytes, true, US_ASCII));
  }

  @Override
  protected void after() {
    System.setOut(original);
  }
}
