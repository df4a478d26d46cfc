package dev.beamext.io.internal.files;

import java.util.List;

/** What a pattern matched. */
public final class Listing {
  private final List<SourceFile> files;
  private final int hiddenCount;

  Listing(List<SourceFile> files, int hiddenCount) {
    this.files = files;
    this.hiddenCount = hiddenCount;
  }

  public List<SourceFile> files() {
    return files;
  }

  /** How many hidden files were left out. */
  public int hiddenCount() {
    return hiddenCount;
  }

  public long totalBytes() {
    return files.stream().mapToLong(SourceFile::size).sum();
  }
}
