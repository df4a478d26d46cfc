package dev.beamext.io.internal.files;

import static java.util.Objects.requireNonNull;

import com.google.auto.value.AutoValue;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.beam.sdk.io.Compression;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.fs.EmptyMatchTreatment;
import org.apache.beam.sdk.io.fs.MatchResult.Metadata;
import org.apache.beam.sdk.options.ValueProvider;
import org.apache.beam.sdk.transforms.SerializableFunction;
import org.jspecify.annotations.Nullable;

/** Which files a read wants. */
@AutoValue
public abstract class FileSelection implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[\\]{}]");

  public abstract @Nullable ValueProvider<String> pattern();

  public abstract Compression compression();

  public abstract EmptyMatchTreatment emptyMatchTreatment();

  public abstract @Nullable SerializableFunction<Metadata, Boolean> filter();

  public abstract Builder toBuilder();

  public static FileSelection defaults() {
    return new AutoValue_FileSelection.Builder()
        .compression(Compression.AUTO)
        .emptyMatchTreatment(EmptyMatchTreatment.DISALLOW)
        .build();
  }

  /** Whether the pattern is known yet; in a template it is not. */
  public final boolean isAccessible() {
    ValueProvider<String> pattern = pattern();
    return pattern != null && pattern.isAccessible();
  }

  public final boolean accepts(Metadata file) {
    SerializableFunction<Metadata, Boolean> filter = filter();
    return filter == null || filter.apply(file);
  }

  /** Lists the files, sorted by name. A folder stands for the files beneath it. */
  public final Listing list() throws IOException {
    String pattern = requireNonNull(requireNonNull(pattern()).get(), "The file pattern is null");
    List<Metadata> matched = match(pattern);
    boolean wildcard = WILDCARD.matcher(pattern).find();
    boolean folder = matched.size() == 1 && matched.get(0).resourceId().isDirectory();
    HiddenFiles hidden = HiddenFiles.under(pattern);
    if (folder || (matched.isEmpty() && !wildcard)) {
      // An object store has no entry for a folder.
      String prefix = FileSystems.matchNewResource(pattern, true).toString();
      matched = beneath(prefix);
      hidden = HiddenFiles.beneath(prefix);
    }
    List<SourceFile> files = new ArrayList<>();
    int hiddenCount = 0;
    for (Metadata file : matched) {
      if (file.resourceId().isDirectory()) {
        continue;
      }
      SourceFile source = SourceFile.of(file, compression());
      if (hidden.includes(source.name())) {
        hiddenCount++;
      } else if (accepts(file)) {
        files.add(source);
      }
    }
    if (files.isEmpty() && !allowsEmpty(wildcard || folder)) {
      throw new FileNotFoundException(
          "No files match "
              + pattern
              + (matched.isEmpty() ? "" : ", apart from hidden or filtered ones"));
    }
    files.sort(Comparator.comparing(SourceFile::name));
    return new Listing(files, hiddenCount);
  }

  private boolean allowsEmpty(boolean wildcard) {
    return emptyMatchTreatment() == EmptyMatchTreatment.ALLOW
        || (wildcard && emptyMatchTreatment() == EmptyMatchTreatment.ALLOW_IF_WILDCARD);
  }

  private static List<Metadata> beneath(String folder) throws IOException {
    // Globs have no portable escape, so a special character in the name matches any, then itself.
    List<Metadata> files = new ArrayList<>(match(WILDCARD.matcher(folder).replaceAll("?") + "**"));
    files.removeIf(file -> !file.resourceId().toString().startsWith(folder));
    return files;
  }

  private static List<Metadata> match(String pattern) throws IOException {
    return FileSystems.match(pattern, EmptyMatchTreatment.ALLOW).metadata();
  }

  /** Changes a selection. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder pattern(ValueProvider<String> value);

    public abstract Builder compression(Compression value);

    public abstract Builder emptyMatchTreatment(EmptyMatchTreatment value);

    public abstract Builder filter(SerializableFunction<Metadata, Boolean> value);

    public abstract FileSelection build();
  }
}
