package dev.beamext.io.internal.archives;

import dev.beamext.io.internal.bytes.ByteSource;
import dev.beamext.io.internal.codecs.Decompression;
import dev.beamext.io.internal.files.Codec;
import dev.beamext.io.internal.files.SourceFile;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The files in an archive, in stored order. Folders and symbolic links are not files. */
public interface Archive extends Closeable {
  /** The next file, or null after the last. */
  @Nullable Entry next() throws IOException;

  /** Opens an archive, which closes {@code stored} when it is closed. */
  static Archive open(SourceFile file, ByteSource stored) throws IOException {
    return file.codec() == Codec.ZIP
        ? new ZipArchive(stored, file.size())
        : new TarArchive(Decompression.open(stored, file.codec(), 0));
  }
}
