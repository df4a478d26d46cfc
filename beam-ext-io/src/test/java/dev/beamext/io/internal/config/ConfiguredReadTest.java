package dev.beamext.io.internal.config;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.instanceOf;
import static org.hamcrest.Matchers.is;
import static org.junit.Assert.assertThrows;

import dev.beamext.io.TestFiles;
import dev.beamext.io.formats.Csv;
import java.io.IOException;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.junit.Rule;
import org.junit.Test;

public class ConfiguredReadTest {
  @Rule public final TestFiles files = new TestFiles();

  private static ConfiguredRead read(String... flags) {
    return new ConfiguredRead(PipelineOptionsFactory.fromArgs(flags).as(ReadOptions.class));
  }

  @Test
  public void theListingThatToldTheFormatTellsTheSize() throws IOException {
    files.write("early.csv", "id\n1\n");
    ConfiguredRead read = read("--input=" + files.getRoot());
    files.write("late.csv", "id\n2\n");

    assertThat(read.format(), instanceOf(Csv.class));
    assertThat(read.totalBytes(), is(5L));
  }

  @Test
  public void aNamedFormatNeedsNoListing() {
    ConfiguredRead read = read("--input=" + files.path("none"), "--format=csv");

    assertThat(read.format(), instanceOf(Csv.class));
    assertThrows(IllegalArgumentException.class, read::totalBytes);
  }
}
