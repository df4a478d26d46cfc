package dev.beamext.examples;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsInAnyOrder;
import static org.hamcrest.Matchers.containsInRelativeOrder;
import static org.hamcrest.Matchers.hasItem;

import org.junit.Rule;
import org.junit.Test;

public class DoFnExamplesTest {
  private static final String[] NO_FLAGS = {};

  @Rule public final PrintedLines printed = new PrintedLines();

  @Test
  public void splitWordsPrintsTheFivePlants() {
    SplitWordsExample.main(NO_FLAGS);

    assertThat(
        printed.lines(),
        containsInAnyOrder("🍓Strawberry", "🥕Carrot", "🍆Eggplant", "🍅Tomato", "🥔Potato"));
  }

  @Test
  public void analyzeElementPrintsTheEquinoxAndItsWindow() {
    AnalyzeElementExample.main(NO_FLAGS);

    assertThat(
        printed.lines(),
        containsInRelativeOrder(
            "timestamp.micros -> 1584675660000000",
            "window.start -> 1584675660 (2020-03-20 03:41:00)",
            "window.end -> 1584675690 (2020-03-20 03:41:30)"));
  }

  @Test
  public void doFnMethodsPrintsTheLifeCycle() {
    DoFnMethodsExample.main(NO_FLAGS);

    assertThat(
        printed.lines(), containsInRelativeOrder("__init__", "setup", "start_bundle", "teardown"));
    assertThat(printed.lines(), hasItem("* finish_bundle: 🌱🌳🌍"));
    assertThat(
        printed.lines().stream().filter(line -> line.startsWith("* process")).toList(),
        containsInAnyOrder(
            "* process: 🍓", "* process: 🥕", "* process: 🍆", "* process: 🍅", "* process: 🥔"));
  }

  @Test
  public void elementWiseDropsTheCommentAndAddsIcons() {
    ElementWiseExample.main(NO_FLAGS);

    assertThat(
        printed.lines(), containsInAnyOrder("🍓Strawberry", "🥕Carrot", "🍅Tomato", "🌱Leek"));
  }

  @Test
  public void mapBatchesDescribesKnownPlantsAndSetsTheRestAside() throws Exception {
    MapBatchesExample.main(NO_FLAGS);

    assertThat(
        printed.lines(),
        containsInAnyOrder(
            "🍓Strawberry (perennial)",
            "🥕Carrot (biennial)",
            "🍅Tomato (annual)",
            "unknown: \"Triffid\""));
  }
}
