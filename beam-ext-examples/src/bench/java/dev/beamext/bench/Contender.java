package dev.beamext.bench;

import dev.beamext.io.FormatIO;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.BoundedSource.BoundedReader;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.PipelineOptionsFactory;

/** One way to read a file into elements. */
public record Contender(String name, Role role, Reader reader) {
  /** What a contender's figure is compared with. */
  public enum Role {
    OURS,
    /** A peer as its own docs show it, with the JDK's and Joda's value parsers. */
    USUAL,
    /** A peer's fastest API, with hand-written value parsers. */
    TUNED,
    /** Not a rival: another way to call ours, or a floor. */
    OTHER
  }

  /** Reads a whole file, or a folder of them. */
  public interface Reader {
    void read(Path file, Consumer<Object> out) throws Exception;
  }

  /** This read through {@code toSource()}, in one range. */
  public static Contender ours(FormatIO.Read<?> read) {
    return new Contender(
        "beam-ext", Role.OURS, (file, out) -> drain(read.from(file.toString()).toSource(), out));
  }

  /** Reads a source as a runner does. */
  public static void drain(BoundedSource<?> source, Consumer<Object> out) throws IOException {
    try (BoundedReader<?> reader = source.createReader(Defaults.OPTIONS)) {
      for (boolean more = reader.start(); more; more = reader.advance()) {
        out.accept(reader.getCurrent());
      }
    }
  }

  /** Splits a source into bundles of this size, and reads them in turn. */
  public static void drain(BoundedSource<?> source, long bundleBytes, Consumer<Object> out)
      throws Exception {
    for (BoundedSource<?> bundle : source.split(bundleBytes, Defaults.OPTIONS)) {
      drain(bundle, out);
    }
  }

  /**
   * Beam's default options, made and announced to the file systems on first use, as a worker does.
   */
  public static final class Defaults {
    public static final PipelineOptions OPTIONS = PipelineOptionsFactory.create();

    static {
      FileSystems.setDefaultPipelineOptions(OPTIONS);
    }
  }
}
