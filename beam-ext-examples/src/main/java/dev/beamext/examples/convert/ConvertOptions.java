package dev.beamext.examples.convert;

import dev.beamext.io.internal.config.ReadOptions;
import org.apache.beam.sdk.options.Description;
import org.jspecify.annotations.Nullable;

/** The flags of {@code Convert}. */
public interface ConvertOptions extends ReadOptions {
  @Description("The prefix of the .jsonl shards. Without it, records go to standard output.")
  @Nullable String getOutput();

  void setOutput(@Nullable String value);

  @Description(
      "The prefix for bad records, as JSON Lines. Without it, the first one fails the run.")
  @Nullable String getRejects();

  void setRejects(@Nullable String value);

  @Description("A count, or a percentage such as 2%, of rejects above which the run fails.")
  @Nullable String getMaxRejects();

  void setMaxRejects(@Nullable String value);

  @Description("Prints the schema, in the form that --schema takes, and converts nothing.")
  boolean getPrintSchema();

  void setPrintSchema(boolean value);
}
