package dev.beamext.io.internal.archives;

import dev.beamext.io.internal.bytes.ByteSource;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** A file in an archive. */
public final class Entry {
  /** What tools put before a path, as in {@code ./a.csv}. */
  private static final Pattern LEADING = Pattern.compile("^(\\.{0,2}/)+");

  /** The path within the archive. */
  public final String path;

  /** Where the entry starts in the archive. */
  public final long offset;

  public final long size;
  private final Supplier<ByteSource> content;

  Entry(String path, long offset, long size, Supplier<ByteSource> content) {
    this.path = LEADING.matcher(path).replaceFirst("");
    this.offset = offset;
    this.size = size;
    this.content = content;
  }

  /** The entry's bytes, as often as they are wanted. Closing them leaves the archive open. */
  public ByteSource open() {
    return content.get();
  }
}
