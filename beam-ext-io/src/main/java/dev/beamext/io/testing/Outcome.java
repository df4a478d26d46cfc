package dev.beamext.io.testing;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.BoundedSource.BoundedReader;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.jspecify.annotations.Nullable;

/**
 * The records of some ranges, and the first error. It goes on to the next range after an error, so
 * that a failed seam check can be told as the record that would have been lost or doubled.
 */
final class Outcome<T> {
  static final PipelineOptions OPTIONS = PipelineOptionsFactory.create();

  final List<T> records = new ArrayList<>();
  @Nullable IOException error;

  /** Stops a format that returns records without end. */
  private final int maxRecords;

  Outcome(int maxRecords) {
    this.maxRecords = maxRecords;
  }

  Outcome<T> read(BoundedSource<T> source) throws IOException {
    try (Cursor cursor = open(source)) {
      cursor.take(Integer.MAX_VALUE);
    }
    return this;
  }

  Outcome<T> readInRanges(BoundedSource<T> source, long bytes) throws Exception {
    for (BoundedSource<T> range : source.split(bytes, OPTIONS)) {
      read(range);
    }
    return this;
  }

  Cursor open(BoundedSource<T> source) throws IOException {
    return new Cursor(source.createReader(OPTIONS));
  }

  /** A reader whose records go to this outcome. */
  final class Cursor implements AutoCloseable {
    final BoundedReader<T> reader;
    private boolean started;
    private boolean ended;

    private Cursor(BoundedReader<T> reader) {
      this.reader = reader;
    }

    /** Reads up to so many records, and returns whether more may follow. */
    boolean take(int count) {
      try {
        for (int i = 0; i < count && !ended; i++) {
          ended = records.size() >= maxRecords || !(started ? reader.advance() : reader.start());
          started = true;
          if (!ended) {
            records.add(reader.getCurrent());
          }
        }
      } catch (IOException e) {
        ended = true;
        error = error == null ? e : error;
      }
      return !ended;
    }

    @Override
    public void close() throws IOException {
      reader.close();
    }
  }
}
