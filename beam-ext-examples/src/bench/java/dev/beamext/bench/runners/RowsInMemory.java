package dev.beamext.bench.runners;

import dev.beamext.io.FormatIO;
import java.io.IOException;
import java.util.List;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.Read;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.values.Row;

/** A source that repeats one row, and so costs only what the runner charges for a record. */
final class RowsInMemory extends BoundedSource<Row> {
  /** The runners are embedded, so their tasks see this. */
  private static volatile Row row;

  private final Coder<Row> coder;
  private final long count;

  private RowsInMemory(Coder<Row> coder, long count) {
    this.coder = coder;
    this.count = count;
  }

  /** Reads the first row of {@code sample}, {@code count} times. */
  static Read.Bounded<Row> read(FormatIO.Read<Row> sample, long count) throws IOException {
    BoundedSource<Row> source = sample.toSource();
    try (BoundedReader<Row> reader = source.createReader(PipelineOptionsFactory.create())) {
      reader.start();
      row = reader.getCurrent();
    }
    return Read.from(new RowsInMemory(source.getOutputCoder(), count));
  }

  @Override
  public List<RowsInMemory> split(long desiredBundleSizeBytes, PipelineOptions options) {
    return List.of(new RowsInMemory(coder, count / 2), new RowsInMemory(coder, count - count / 2));
  }

  @Override
  public long getEstimatedSizeBytes(PipelineOptions options) {
    return 100 * count;
  }

  @Override
  public Coder<Row> getOutputCoder() {
    return coder;
  }

  @Override
  public BoundedReader<Row> createReader(PipelineOptions options) {
    return new BoundedReader<>() {
      private long given;

      @Override
      public boolean start() {
        return advance();
      }

      @Override
      public boolean advance() {
        return given++ < count;
      }

      @Override
      public Row getCurrent() {
        return row;
      }

      @Override
      public RowsInMemory getCurrentSource() {
        return RowsInMemory.this;
      }

      @Override
      public void close() {}
    };
  }
}
