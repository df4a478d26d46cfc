package dev.beamext.io;

import org.apache.beam.sdk.io.FileIO.ReadableFile;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.PCollection;
import org.jspecify.annotations.Nullable;

/** The transform of {@link FormatIO.Read#forEachFile}. */
final class ForEachFile<T> extends PTransform<PCollection<ReadableFile>, PCollection<T>> {
  private static final long serialVersionUID = 1L;

  private final ReadSpec<T> spec;
  private final transient @Nullable ErrorHandler<BadRecord, ?> handler;

  ForEachFile(ReadSpec<T> spec, @Nullable ErrorHandler<BadRecord, ?> handler) {
    super("FormatIO.ForEachFile");
    this.spec = spec;
    this.handler = handler;
  }

  @Override
  public PCollection<T> expand(PCollection<ReadableFile> files) {
    return new PreparedRead<>(spec, files.getPipeline()::getSchemaRegistry)
        .readEach(files, handler);
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder.delegate(spec);
  }
}
