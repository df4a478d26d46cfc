package dev.beamext.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The page of the manual that holds the figures. */
public final class Page {
  static final Path DOCS = Path.of("..", "docs");

  private Page() {}

  /** Replaces what lies between the page's two marks of this name. */
  public static void publish(String name, String table) throws IOException {
    Path page = DOCS.resolve("performance.md");
    String start = "<!-- " + name + " -->\n";
    String text = Files.readString(page);
    int from = text.indexOf(start);
    int to = text.indexOf("<!-- /" + name + " -->");
    if (from < 0 || to < from) {
      throw new IllegalStateException(page + " has no marks for " + name);
    }
    Files.writeString(page, text.substring(0, from) + start + table + text.substring(to));
  }

  /** Like {@link #publish}, for a table that the page has for each JDK. */
  public static void publishForThisJdk(String name, String table) throws IOException {
    publish(name + "-" + Runtime.version().feature(), table);
  }
}
