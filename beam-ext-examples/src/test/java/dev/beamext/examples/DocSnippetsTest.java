package dev.beamext.examples;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.Test;

/** Every Java block in the docs stands, but for white space, in code that the build runs. */
public class DocSnippetsTest {
  private static final Pattern BLOCK = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);

  private static Map<Path, String> read(String pattern) throws IOException {
    Map<Path, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(Path.of(".."))) {
      for (Path file :
          files.filter(path -> path.toString().replace('\\', '/').matches(pattern)).toList()) {
        texts.put(file, Files.readString(file));
      }
    }
    return texts;
  }

  private static String unspaced(String code) {
    return code.replaceAll("\\s+", "");
  }

  @Test
  public void snippetsComeFromTestsAndExamples() throws IOException {
    String code =
        unspaced(
            String.join(
                "\n",
                read("\\.\\./([^/]+/src/(test|it)|beam-ext-examples/src/main)/.*\\.java")
                    .values()));
    List<String> blocks =
        read("\\.\\./(docs/)?[^/]+\\.md").values().stream()
            .flatMap(doc -> BLOCK.matcher(doc).results())
            .map(block -> block.group(1))
            .toList();
    assertThat(blocks, not(empty()));
    assertThat(
        blocks.stream().filter(block -> !code.contains(unspaced(block))).toList(), is(empty()));
  }

  @Test
  public void linksLeadToFiles() throws IOException {
    List<Path> targets = new ArrayList<>();
    read("\\.\\./(docs/)?[^/]+\\.md")
        .forEach(
            (doc, text) ->
                Pattern.compile("]\\(([\\w./-]+)[#)]")
                    .matcher(text)
                    .results()
                    .forEach(link -> targets.add(doc.resolveSibling(link.group(1)))));
    assertThat(targets, not(empty()));
    assertThat(targets.stream().filter(Files::notExists).toList(), is(empty()));
  }
}
