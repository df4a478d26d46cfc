package dev.beamext.examples;

import org.apache.beam.sdk.options.Description;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.Validation;

/** The flag of the examples that read files. */
public interface InputOptions extends PipelineOptions {
  @Description("The file, folder or pattern to read.")
  @Validation.Required
  String getInput();

  void setInput(String value);
}
