package dev.beamext.io.internal.ranges;

import dev.beamext.io.internal.archives.Archive;
import dev.beamext.io.internal.archives.Entry;
import dev.beamext.io.internal.bytes.BufferedInput;
import dev.beamext.io.internal.bytes.StoredFile;
import dev.beamext.io.internal.files.Codec;
import dev.beamext.io.internal.files.HiddenFiles;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The entries of an archive that start in a range, each as a file that is read whole. */
final class RangeEntries implements Closeable {
  private final FileRange range;
  private final ReadLimits limits;
  private final Claims claims;
  private final Tally tally;
  private final Archive archive;
  private final boolean split;
  private boolean active;
  private long offset;
  private long claimed;
  private boolean sawHidden;
  private boolean sawVisible;

  RangeEntries(FileRange range, ReadPlan plan, Claims claims, Tally tally) throws IOException {
    StoredFile stored = new StoredFile(range.file());
    this.range = range;
    this.limits = plan.limits();
    this.claims = claims;
    this.tally = tally;
    this.archive = Inputs.over(name(), stored, () -> Archive.open(range.file(), stored));
    this.split = plan.maySplit(range.file());
    this.active = split || claims.claimUnsplit(range.start(), stored::position);
  }

  private String name() {
    return range.file().name();
  }

  /** Claims and opens the next entry; null if the range has no more. */
  @Nullable RangeInput next() throws IOException {
    while (active) {
      Entry entry = nextInArchive();
      if (entry == null) {
        finish();
        break;
      }
      boolean hidden = HiddenFiles.inArchive().includes(entry.path);
      sawHidden |= hidden;
      sawVisible |= !hidden;
      if (!claim(entry)) {
        continue;
      }
      if (!hidden) {
        return open(entry);
      }
      tally.hiddenFiles++;
    }
    return null;
  }

  private @Nullable Entry nextInArchive() throws IOException {
    try {
      return archive.next();
    } catch (IOException e) {
      throw BufferedInput.cannotRead(name(), offset, e);
    }
  }

  private boolean claim(Entry entry) throws IOException {
    boolean repeated = claimed > 0 && entry.offset == offset;
    offset = entry.offset;
    if (repeated || (split && offset >= range.file().size())) {
      throw new UnreadableFileException(name(), offset, null, "the zip directory is damaged.");
    }
    if (split && offset < range.start()) {
      return false;
    }
    active = !split || claims.claim(offset, claimed) != 0;
    claimed++;
    return active;
  }

  private RangeInput open(Entry entry) throws IOException {
    String name = name() + "!/" + entry.path;
    if (Codec.of(name) == Codec.ZIP || Codec.namesTar(name)) {
      throw new UnreadableFileException(
          name, 0, null, "an archive inside an archive cannot be read; unpack the outer one.");
    }
    return Inputs.of(name, entry, limits);
  }

  private void finish() throws IOException {
    active = false;
    if (split) {
      claims.claim(Long.MAX_VALUE, claimed);
    }
    if (sawHidden && !sawVisible) {
      throw new UnreadableFileException(
          name(), 0, null, "all its entries are hidden: their paths start with '.', '_' or '~$'.");
    }
  }

  @Override
  public void close() throws IOException {
    archive.close();
  }
}
