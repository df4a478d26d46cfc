package dev.beamext.io.internal.files;

import com.google.auto.value.AutoValue;
import java.io.IOException;
import java.io.Serializable;
import java.nio.channels.ReadableByteChannel;
import org.apache.beam.sdk.io.Compression;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.fs.MatchResult.Metadata;

/** One matched file. It holds the name as text, which is small and is never expanded again. */
@AutoValue
public abstract class SourceFile implements Serializable {
  private static final long serialVersionUID = 1L;

  public abstract String name();

  /** The stored size when the file was matched. */
  public abstract long size();

  public abstract Codec codec();

  abstract boolean tar();

  abstract boolean seekEfficient();

  public static SourceFile of(Metadata metadata, Compression compression) {
    String name = metadata.resourceId().toString();
    return new AutoValue_SourceFile(
        name,
        metadata.sizeBytes(),
        compression == Compression.AUTO ? Codec.of(name) : Codec.valueOf(compression.name()),
        compression != Compression.UNCOMPRESSED && Codec.namesTar(name),
        metadata.isReadSeekEfficient());
  }

  /**
   * Whether its size can be trusted, and any stored offset is cheap to reach. A pipe has no size.
   */
  public final boolean isSeekable() {
    return seekEfficient() && size() > 0;
  }

  /** Whether it holds other files. */
  public final boolean isArchive() {
    return tar() || codec() == Codec.ZIP;
  }

  /** Whether a format sees the stored bytes themselves. */
  public final boolean isPlain() {
    return !tar() && codec() == Codec.UNCOMPRESSED;
  }

  public final ReadableByteChannel open() throws IOException {
    return FileSystems.open(FileSystems.matchNewResource(name(), false));
  }
}
