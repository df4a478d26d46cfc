package dev.beamext.io.internal.files;

import java.io.File;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.beam.sdk.io.FileSystems;

/**
 * Reports what is read as source lineage. A metric's size is limited so, as in Beam's file IOs,
 * many files are reported by their folders, and many folders by their bucket.
 */
public final class SourceLineage {
  private static final int MOST = 100;

  private final Set<String> files = new HashSet<>();
  private final Set<String> folders = new HashSet<>();

  /** Reports all the files of a match. */
  public static void reportAll(List<SourceFile> matched) {
    if (matched.size() <= MOST) {
      matched.forEach(file -> report(file.name(), false));
      return;
    }
    Set<String> folders =
        matched.stream().map(file -> folderOf(file.name())).collect(Collectors.toSet());
    if (folders.size() <= MOST) {
      folders.forEach(folder -> report(folder, true));
    } else {
      report(rootOf(matched.get(0).name()), true);
    }
  }

  /** Reports one of a stream of files. */
  public void reportNext(SourceFile file) {
    String name = file.name();
    if (admits(files, name)) {
      report(name, false);
    } else {
      report(admits(folders, folderOf(name)) ? folderOf(name) : rootOf(name), true);
    }
  }

  private static boolean admits(Set<String> reported, String name) {
    return reported.contains(name) || (reported.size() < MOST && reported.add(name));
  }

  private static String folderOf(String name) {
    return name.substring(
        0, Math.max(name.lastIndexOf('/'), name.lastIndexOf(File.separatorChar)) + 1);
  }

  private static String rootOf(String name) {
    return name.replaceFirst("(?s)^((?:[^/]+://)?[^/\\\\]*[/\\\\]).*", "$1");
  }

  private static void report(String name, boolean folder) {
    FileSystems.reportSourceLineage(FileSystems.matchNewResource(name, folder));
  }
}
