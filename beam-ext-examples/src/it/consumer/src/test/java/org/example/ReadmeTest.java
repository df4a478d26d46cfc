package org.example;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import dev.beamext.io.FormatIO;
import dev.beamext.io.formats.Csv;
import dev.beamext.transforms.SplitWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.TypeDescriptors;
import org.junit.Rule;
import org.junit.Test;

public class ReadmeTest {
  @Rule public final TestPipeline p = TestPipeline.create();

  @Test
  public void theReadmesPipelineRuns() {
    record Order(long orderId, String customer, double total) {}
    PCollection<String> words =
        p.apply(FormatIO.readAs(Csv.format(), Order.class).from("orders/*.csv"))
            .apply(MapElements.into(TypeDescriptors.strings()).via(Order::customer))
            .apply(ParDo.of(new SplitWords(" ")));
    PAssert.that(words).containsInAnyOrder("Harbour", "Books", "Mill", "Lane", "Bakery");
    p.run();
  }

  @Test
  public void noVersionThatBeamBringsIsChanged() throws IOException {
    List<String> lost = new ArrayList<>(Files.readAllLines(Path.of("target/without.txt")));
    assertTrue(lost.stream().anyMatch(line -> line.contains("jackson-core")));
    lost.removeAll(Files.readAllLines(Path.of("target/with.txt")));
    assertEquals(List.of(), lost);
  }
}
