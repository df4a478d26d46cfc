package dev.beamext.examples;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.junit.Assert.assertThrows;

import dev.beamext.examples.PlantCatalog.UnknownPlantException;
import java.util.List;
import org.junit.Test;

public class PlantCatalogTest {
  private static List<String> describe(String... names) throws Exception {
    try (PlantCatalog catalog = new PlantCatalog(PlantCatalog.SAMPLE_URL)) {
      return catalog.describe(List.of(names));
    }
  }

  @Test
  public void resultsFollowTheOrderAndRepeatsOfTheBatch() throws Exception {
    assertThat(
        describe("Tomato", "Carrot", "Tomato"),
        contains("🍅Tomato (annual)", "🥕Carrot (biennial)", "🍅Tomato (annual)"));
  }

  @Test
  public void namesStayText() throws Exception {
    assertThat(describe("Lamb's lettuce"), contains("🥬Lamb's lettuce (annual)"));
    assertThrows(UnknownPlantException.class, () -> describe("Tomato') OR ('1'='1"));
  }
}
