package dev.beamext.io.internal.ranges;

import com.google.auto.value.AutoValue;
import dev.beamext.io.internal.files.SourceFile;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** The records of a file that start in {@code [start, end)}. */
@AutoValue
public abstract class FileRange implements Serializable {
  private static final long serialVersionUID = 1L;

  public abstract SourceFile file();

  public abstract long start();

  public abstract long end();

  public static FileRange of(SourceFile file, long start, long end) {
    return new AutoValue_FileRange(file, start, end);
  }

  /** All of a file. An empty one takes one byte, so that it too has a range that holds byte 0. */
  public static FileRange whole(SourceFile file) {
    return of(file, 0, Math.max(1, file.size()));
  }

  public final long length() {
    return end() - start();
  }

  /** Cuts this into ranges of {@code size}. A rest under {@code minSize} joins the last of them. */
  public final List<FileRange> cut(long size, long minSize) {
    List<FileRange> ranges = new ArrayList<>();
    long from = start();
    for (; end() - from - size >= Math.max(1, Math.max(minSize, size / 4)); from += size) {
      ranges.add(of(file(), from, from + size));
    }
    ranges.add(of(file(), from, end()));
    return ranges;
  }
}
