package dev.beamext.bench.dofns;

import dev.beamext.transforms.SplitWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.beam.runners.core.DoFnRunner;
import org.apache.beam.runners.core.DoFnRunners;
import org.apache.beam.runners.core.NullSideInputReader;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.runners.TransformHierarchy;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.DoFnSchemaInformation;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.Regex;
import org.apache.beam.sdk.util.WindowedValueMultiReceiver;
import org.apache.beam.sdk.values.TupleTag;
import org.apache.beam.sdk.values.WindowedValue;
import org.apache.beam.sdk.values.WindowingStrategy;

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

  /** Hosts the DoFn in the class that the direct, Flink and Spark runners share. */
  DoFnRunner<String, String> start(String delimiter, Consumer<Object> pieces) {
    WindowedValueMultiReceiver receiver =
        new WindowedValueMultiReceiver() {
          @Override
          public <T> void output(TupleTag<T> tag, WindowedValue<T> piece) {
            pieces.accept(piece.getValue());
          }
        };
    DoFnRunner<String, String> runner =
        DoFnRunners.simpleRunner(
            /* options= */ null,
            doFn(delimiter),
            NullSideInputReader.empty(),
            receiver,
            new TupleTag<>("pieces"),
            List.of(),
            /* stepContext= */ null,
            StringUtf8Coder.of(),
            Map.of(),
            WindowingStrategy.globalDefault(),
            DoFnSchemaInformation.create(),
            Map.of());
    runner.startBundle();
    return runner;
  }

  private DoFn<String, String> doFn(String delimiter) {
    // String.split skips the regex engine for one plain character, which quoting would prevent.
    String regex = delimiter.matches("[, ]") ? delimiter : Pattern.quote(delimiter);
    return switch (this) {
      case SPLIT_WORDS -> new SplitWords(delimiter);
      case REGEX_SPLIT -> regexSplit(regex);
      case STRING_SPLIT -> new UsualSplit(regex);
      case STRING_SPLIT_TUNED -> new TunedSplit(regex);
    };
  }

  /** Beam's DoFn is anonymous, so take it from the transform's expansion. */
  @SuppressWarnings("unchecked")
  private static DoFn<String, String> regexSplit(String regex) {
    Pipeline p = Pipeline.create();
    p.apply(Create.empty(StringUtf8Coder.of())).apply("Split", Regex.split(regex, true));
    List<DoFn<?, ?>> found = new ArrayList<>();
    p.traverseTopologically(
        new Pipeline.PipelineVisitor.Defaults() {
          @Override
          public void visitPrimitiveTransform(TransformHierarchy.Node node) {
            if (node.getFullName().startsWith("Split/")
                && node.getTransform() instanceof ParDo.MultiOutput<?, ?> parDo) {
              found.add(parDo.getFn());
            }
          }
        });
    return (DoFn<String, String>) found.get(0);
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
