package dev.beamext.examples;

import dev.beamext.examples.convert.Conversion;
import dev.beamext.examples.convert.Flags;
import dev.beamext.examples.convert.UserErrors;
import java.util.List;

/** Record files in, JSON Lines out. {@code --help} lists the flags. */
public final class Convert {
  private Convert() {}

  /** Converts, and throws if that fails. */
  public static void run(String... args) throws Exception {
    if (args.length == 0 || List.of(args).contains("--help")) {
      System.out.print(Flags.help());
    } else {
      new Conversion(args).run();
    }
  }

  /** Converts, and turns a user's error into one line and exit status 1. */
  public static void main(String[] args) throws Exception {
    try {
      run(args);
    } catch (Exception | OutOfMemoryError e) {
      String line = UserErrors.describe(e);
      if (line == null) {
        throw e;
      }
      System.err.println(line);
      System.exit(1);
    }
  }
}
