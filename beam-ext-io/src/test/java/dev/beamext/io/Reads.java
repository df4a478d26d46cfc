package dev.beamext.io;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import dev.beamext.io.internal.ranges.Fault;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.Read;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.runners.TransformHierarchy;
import org.apache.beam.sdk.testing.SourceTestUtils;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.apache.beam.sdk.values.TypeDescriptors;

/** Reads as a runner would, without a pipeline. A bad record comes out as a {@link Reject}. */
public final class Reads {
  public static final PipelineOptions OPTIONS = PipelineOptionsFactory.create();

  private Reads() {}

  /** The source that a read with an error handler puts in a pipeline. */
  @SuppressWarnings("unchecked")
  public static BoundedSource<Object> source(FormatIO.Read<?> read) {
    Pipeline pipeline = Pipeline.create(OPTIONS);
    pipeline.apply(read.withErrorHandler(pipeline.registerBadRecordErrorHandler(new Collected())));
    List<BoundedSource<?>> sources = new ArrayList<>();
    pipeline.traverseTopologically(
        new Pipeline.PipelineVisitor.Defaults() {
          @Override
          public CompositeBehavior enterCompositeTransform(TransformHierarchy.Node node) {
            if (node.getTransform() instanceof Read.Bounded<?> bounded) {
              sources.add(bounded.getSource());
            }
            return CompositeBehavior.ENTER_TRANSFORM;
          }
        });
    return (BoundedSource<Object>) sources.get(0);
  }

  /** The records and rejects of one sequential read. */
  public static List<Object> all(FormatIO.Read<?> read) throws IOException {
    return all(source(read));
  }

  public static List<Object> all(BoundedSource<?> source) throws IOException {
    List<Object> elements = new ArrayList<>();
    for (Object element : SourceTestUtils.readFromSource(source, OPTIONS)) {
      elements.add(element instanceof Fault fault ? new Reject(fault) : element);
    }
    return elements;
  }

  /** The records and rejects of ranges of this size, in file order. */
  public static List<Object> cut(BoundedSource<?> source, long bytes) throws Exception {
    List<Object> elements = new ArrayList<>();
    for (BoundedSource<?> bundle : source.split(bytes, OPTIONS)) {
      elements.addAll(all(bundle));
    }
    return elements;
  }

  /** The records of a read without a handler, which the first bad record fails. */
  public static <T> List<T> records(FormatIO.Read<T> read) throws IOException {
    return SourceTestUtils.readFromSource(read.toSource(), OPTIONS);
  }

  /** Each row's values. */
  public static List<List<Object>> values(FormatIO.Read<Row> read) throws IOException {
    return records(read).stream().map(Row::getValues).toList();
  }

  /** A row's values, which may be null. */
  public static List<Object> row(Object... values) {
    return Arrays.asList(values);
  }

  /** The message with which a read without a handler fails, when it is built or run. */
  public static String failure(FormatIO.Read<?> read) {
    return assertThrows(Exception.class, () -> records(read)).getMessage();
  }

  /** The elements, or else the fact that the read fails. */
  public static Object outcome(Callable<List<Object>> read) throws Exception {
    try {
      return read.call();
    } catch (UnreadableFileException e) {
      return "fails";
    }
  }

  /** Asserts that ranges of each size have the {@link #outcome} of one read, and returns that. */
  public static Object assertCutsAgree(
      FormatIO.Read<?> whole, int bufferSize, String text, long... sizes) throws Exception {
    Object expected = outcome(() -> all(whole));
    BoundedSource<?> source = source(whole.withBufferSize(bufferSize));
    for (long size : sizes) {
      assertEquals("ranges of " + size + " in " + text, expected, outcome(() -> cut(source, size)));
    }
    return expected;
  }

  /** An error sink that hands the rejects back as JSON. */
  public static final class Collected
      extends PTransform<PCollection<BadRecord>, PCollection<String>> {
    @Override
    public PCollection<String> expand(PCollection<BadRecord> bad) {
      return bad.apply(
          MapElements.into(TypeDescriptors.strings()).via(record -> Reject.from(record).toJson()));
    }
  }
}
