package dev.beamext.io.internal.files;

import java.io.IOException;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.fs.MatchResult.Metadata;
import org.apache.beam.sdk.transforms.DoFn;

/** Answers any element with the files of a selection. */
public final class ListFilesFn extends DoFn<String, Metadata> {
  private static final long serialVersionUID = 1L;

  private final FileSelection selection;

  public ListFilesFn(FileSelection selection) {
    this.selection = selection;
  }

  @ProcessElement
  public void process(OutputReceiver<Metadata> out) throws IOException {
    for (SourceFile file : selection.list().files()) {
      out.output(
          Metadata.builder()
              .setResourceId(FileSystems.matchNewResource(file.name(), false))
              .setSizeBytes(file.size())
              .setIsReadSeekEfficient(file.seekEfficient())
              .build());
    }
  }
}
