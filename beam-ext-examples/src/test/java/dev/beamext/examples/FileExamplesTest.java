package dev.beamext.examples;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsInAnyOrder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class FileExamplesTest {
  @Rule public final PrintedLines printed = new PrintedLines();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void wordCountCountsAcrossLines() throws IOException {
    Path text = Files.writeString(folder.newFile().toPath(), "leek  kale\r\n\r\nleek");
    WordCountExample.main(new String[] {"--input=" + text});
    assertThat(printed.lines(), containsInAnyOrder("leek: 2", "kale: 1"));
  }

  @Test
  public void enrichDescribesEachRow() {
    EnrichExample.main(new String[] {"--input=samples/harvest.csv"});
    assertThat(
        printed.lines(),
        containsInAnyOrder(
            "12 of 🥕Carrot (biennial)",
            "3 of 🍅Tomato (annual)",
            "1 of 🥬Lamb's lettuce (annual)"));
  }
}
