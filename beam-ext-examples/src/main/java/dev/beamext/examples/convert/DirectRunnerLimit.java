package dev.beamext.examples.convert;

import dev.beamext.io.FormatIO;
import dev.beamext.io.config.ConfiguredRead;
import dev.beamext.io.formats.Lines;
import java.util.Locale;
import org.apache.beam.sdk.coders.StringUtf8Coder;

/** The direct runner holds whole bundles in memory, so it suits only small inputs. */
final class DirectRunnerLimit {
  static final String ADVICE =
      "The direct runner holds its input in memory. Give Java more with -Xmx, or build with"
          + " -Pflink-runner and run with --runner=FlinkRunner, which streams.";

  /** Heap for each byte of input, at the least: it is held as rows and again as JSON. */
  private static final int EXPANSION = 8;

  private DirectRunnerLimit() {}

  static void check(ConfiguredRead read, ConvertOptions options) throws Exception {
    if (!Flags.isDirect(options)) {
      return;
    }
    long size =
        read.files(FormatIO.read(Lines.format(), StringUtf8Coder.of()))
            .toSource()
            .getEstimatedSizeBytes(options);
    long heap = Runtime.getRuntime().maxMemory();
    if (size > heap / EXPANSION) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "%,d MB of input is too much for a heap of %,d MB. %s",
              size >> 20,
              heap >> 20,
              ADVICE));
    }
  }
}
