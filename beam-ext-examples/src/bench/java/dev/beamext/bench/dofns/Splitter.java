package dev.beamext.bench.dofns;

import dev.beamext.transforms.SplitWords;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.beam.runners.core.DoFnRunner;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.Regex;

/** The contenders at splitting. Each keeps empty pieces, and is called as a runner calls it. */
public enum Splitter {
  SPLIT_WORDS("`SplitWords`"),
  REGEX_SPLIT("Beam's `Regex.split`"),
  STRING_SPLIT("`String.split`, usual: to an `OutputReceiver`"),
  STRING_SPLIT_TUNED("`String.split`, tuned: to a `ProcessContext`");

  final String label;

  Splitter(String label) {
    this.label = label;
  }

  DoFnRunner<String, String> start(String delimiter, Consumer<Object> pieces) {
    DoFnRunner<String, String> runner = DoFnHost.of(doFn(delimiter), pieces);
    runner.startBundle();
    return runner;
  }

  private DoFn<String, String> doFn(String delimiter) {
    // String.split skips the regex engine for one plain character, which quoting would prevent.
    String regex = delimiter.matches("[, ]") ? delimiter : Pattern.quote(delimiter);
    return switch (this) {
      case SPLIT_WORDS -> new SplitWords(delimiter);
      case REGEX_SPLIT -> DoFnHost.within(Regex.split(regex, true));
      case STRING_SPLIT -> new UsualSplit(regex);
      case STRING_SPLIT_TUNED -> new TunedSplit(regex);
    };
  }

  private static final class UsualSplit extends DoFn<String, String> {
    private final String regex;

    UsualSplit(String regex) {
      this.regex = regex;
    }

    @ProcessElement
    public void process(@Element String line, OutputReceiver<String> out) {
      for (String piece : line.split(regex, -1)) {
        out.output(piece);
      }
    }
  }

  private static final class TunedSplit extends DoFn<String, String> {
    private final String regex;

    TunedSplit(String regex) {
      this.regex = regex;
    }

    @ProcessElement
    public void process(ProcessContext context) {
      for (String piece : context.element().split(regex, -1)) {
        context.output(piece);
      }
    }
  }
}
