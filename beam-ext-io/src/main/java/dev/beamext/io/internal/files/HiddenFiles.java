package dev.beamext.io.internal.files;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.beam.sdk.io.FileSystems;

/**
 * Tells the files that tools leave beside data, such as {@code _SUCCESS}, {@code .crc} files and
 * anything in {@code _temporary/}. Only a name that a wildcard stands for can be hidden.
 */
public final class HiddenFiles {
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");

  /** The length of the folder's name that every match starts with. */
  private final int named;

  /** How the pattern's own hidden names start, as {@code _part} in {@code _part*.csv}. */
  private final List<String> asked;

  private HiddenFiles(int named, List<String> asked) {
    this.named = named;
    this.asked = asked;
  }

  /** For the paths of an archive's entries. */
  public static HiddenFiles inArchive() {
    return beneath("");
  }

  static HiddenFiles beneath(String folder) {
    return new HiddenFiles(folder.length(), List.of());
  }

  static HiddenFiles under(String pattern) {
    Matcher wildcard = WILDCARD.matcher(pattern);
    if (!wildcard.find()) {
      return new HiddenFiles(Integer.MAX_VALUE, List.of());
    }
    int folderEnd = wildcard.start();
    while (folderEnd > 0 && !isSeparator(pattern.charAt(folderEnd - 1))) {
      folderEnd--;
    }
    List<String> asked = new ArrayList<>();
    for (String part : pattern.substring(folderEnd).split("[/\\\\{,}]", -1)) {
      if (isHidden(part, 0)) {
        asked.add(WILDCARD.split(part, 2)[0]);
      }
    }
    // The file system spells the folder as it does in matches: absolute, and with no "file:".
    String folder = pattern.substring(0, folderEnd).replaceFirst("^(?i)file:", "");
    return new HiddenFiles(FileSystems.matchNewResource(folder, true).toString().length(), asked);
  }

  public boolean includes(String file) {
    for (int i = named; i < file.length(); i++) {
      if ((i == named || isSeparator(file.charAt(i - 1)))
          && isHidden(file, i)
          && !isAsked(file, i)) {
        return true;
      }
    }
    return false;
  }

  private boolean isAsked(String path, int name) {
    return asked.stream().anyMatch(start -> path.startsWith(start, name));
  }

  private static boolean isHidden(String path, int name) {
    if (path.startsWith("_", name)) {
      // A partition folder such as _day=3/ holds data.
      int equals = path.indexOf('=', name);
      return equals < 0 || equals > path.indexOf('/', name);
    }
    return path.startsWith(".", name) || path.startsWith("~$", name);
  }

  private static boolean isSeparator(char c) {
    return c == '/' || c == File.separatorChar;
  }
}
