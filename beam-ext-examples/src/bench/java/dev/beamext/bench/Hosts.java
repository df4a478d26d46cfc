package dev.beamext.bench;

import dev.beamext.io.FormatIO;
import dev.beamext.io.internal.splittable.ReadFileFn;
import dev.beamext.io.internal.splittable.Span;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.fn.splittabledofn.RestrictionTrackers;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.Compression;
import org.apache.beam.sdk.io.FileIO.ReadableFile;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.Read;
import org.apache.beam.sdk.io.ReadableFileCoder;
import org.apache.beam.sdk.io.fs.MatchResult.Metadata;
import org.apache.beam.sdk.runners.TransformHierarchy;
import org.apache.beam.sdk.transforms.Count;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.DoFn.OutputReceiver;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.values.OutputBuilder;
import org.joda.time.Instant;

/** Takes the step that a read puts in a pipeline, and calls it as a runner's worker does. */
public final class Hosts {
  private Hosts() {}

  /** Plans each file's read once, as a pipeline does, and reads its bundle each time. */
  public static <T> Contender.Reader planned(FormatIO.Read<T> read, boolean withHandler) {
    Map<Path, BoundedSource<?>> bundles = new HashMap<>();
    return (file, out) -> {
      if (!bundles.containsKey(file)) {
        Pipeline pipeline = Pipeline.create();
        FormatIO.Read<T> from = read.from(file.toString());
        pipeline.apply(
            withHandler
                ? from.withErrorHandler(pipeline.registerBadRecordErrorHandler(Count.globally()))
                : from);
        BoundedSource<?> source = steps(pipeline, Read.Bounded.class).get(0).getSource();
        bundles.put(file, source.split(Long.MAX_VALUE, Contender.Defaults.OPTIONS).get(0));
      }
      Contender.drain(bundles.get(file), out);
    };
  }

  /** Reads through the DoFn of {@code forEachFile}: its spans in turn, each claim under a lock. */
  static Contender.Reader forEachFile(FormatIO.Read<?> read) throws ReflectiveOperationException {
    Pipeline pipeline = Pipeline.create();
    pipeline.apply(Create.empty(ReadableFileCoder.of())).apply(read.forEachFile());
    ReadFileFn<?> fn = (ReadFileFn<?>) lastDoFn(pipeline);
    Constructor<ReadableFile> element =
        ReadableFile.class.getDeclaredConstructor(Metadata.class, Compression.class);
    element.setAccessible(true);
    return (path, out) -> {
      String name = path.toString();
      ReadableFile file =
          element.newInstance(FileSystems.matchSingleFileSpec(name), Compression.detect(name));
      List<Span> spans = new ArrayList<>();
      fn.split(file, fn.initialSpan(file), receiver(spans::add));
      for (Span span : spans) {
        fn.process(
            file,
            Instant.EPOCH,
            RestrictionTrackers.synchronize(fn.newTracker(span)),
            receiver(out));
      }
    };
  }

  private static <T> OutputReceiver<T> receiver(Consumer<? super T> out) {
    return new OutputReceiver<>() {
      @Override
      public void output(T value) {
        out.accept(value);
      }

      @Override
      public void outputWithTimestamp(T value, Instant time) {
        out.accept(value);
      }

      @Override
      public OutputBuilder<T> builder(T value) {
        throw new UnsupportedOperationException();
      }
    };
  }

  /** The DoFn of the pipeline's last ParDo. */
  public static DoFn<?, ?> lastDoFn(Pipeline pipeline) {
    return steps(pipeline, ParDo.MultiOutput.class).stream()
        .reduce((first, second) -> second)
        .orElseThrow()
        .getFn();
  }

  /** The pipeline's transforms of this class, in order. */
  private static <T> List<T> steps(Pipeline pipeline, Class<T> type) {
    List<Object> all = new ArrayList<>();
    pipeline.traverseTopologically(
        new Pipeline.PipelineVisitor.Defaults() {
          @Override
          public void leaveCompositeTransform(TransformHierarchy.Node node) {
            all.add(node.getTransform());
          }

          @Override
          public void visitPrimitiveTransform(TransformHierarchy.Node node) {
            all.add(node.getTransform());
          }
        });
    return all.stream().filter(type::isInstance).map(type::cast).toList();
  }
}
