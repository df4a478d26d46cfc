package dev.beamext.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.beam.sdk.transforms.DoFn;

/** Prints each element to the worker's standard output, in UTF-8 whatever the locale. */
final class PrintLines extends DoFn<String, Void> {
  @ProcessElement
  public void process(@Element String line) {
    System.out.writeBytes((line + System.lineSeparator()).getBytes(UTF_8));
  }
}
