package dev.beamext.io;

import dev.beamext.io.internal.ranges.Fault;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.PCollectionTuple;
import org.apache.beam.sdk.values.TupleTag;
import org.apache.beam.sdk.values.TupleTagList;

/** Sends the faults among a read's elements to the error handler, and passes the records on. */
final class PartRejects<T> extends DoFn<Object, T> {
  private static final long serialVersionUID = 1L;

  private final TupleTag<BadRecord> rejects = new TupleTag<>("rejects");

  private PartRejects() {}

  static <T> PCollection<T> apply(
      PCollection<Object> mixed, Coder<T> coder, ErrorHandler<BadRecord, ?> handler) {
    PartRejects<T> fn = new PartRejects<>();
    TupleTag<T> records = new TupleTag<>("records");
    PCollectionTuple parted =
        mixed.apply(
            "PartRejects", ParDo.of(fn).withOutputTags(records, TupleTagList.of(fn.rejects)));
    handler.addErrorCollection(
        parted.get(fn.rejects).setCoder(BadRecord.getCoder(mixed.getPipeline())));
    return parted.get(records).setCoder(coder);
  }

  @ProcessElement
  @SuppressWarnings("unchecked") // Whatever is not a Fault is a record.
  public void process(ProcessContext context) {
    Object element = context.element();
    if (element instanceof Fault) {
      context.output(rejects, new Reject((Fault) element).toBadRecord());
    } else {
      context.output((T) element);
    }
  }
}
