package dev.beamext.io.formats;

import static dev.beamext.io.Reads.row;
import static dev.beamext.io.formats.Workbooks.cells;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.not;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import java.io.IOException;
import java.util.List;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

/** Which sheet is read when none is named. */
public class XlsxSheetChoiceTest {
  private static final Xlsx XLSX = Xlsx.format();
  private static final String ORDERS = cells("id", "item", "price") + cells(1, "Fern", 4.5);
  private static final String TITLE = cells("Sales report");
  private static final String BLANK = "<row/>";

  @Rule public final TestFiles files = new TestFiles();

  private String beforeOrders(String name, String rows) throws IOException {
    return files.write(
        new Workbooks().sheet("name='" + name + "'", rows).sheet("name='Orders'", ORDERS).bytes());
  }

  private static FormatIO.Read<Row> infer(Xlsx format, String file) {
    return FormatIO.readRows(format).from(file);
  }

  @Test
  public void aCoverBeforeATableAsksForTheSheet() throws IOException {
    for (String cover :
        List.of(
            TITLE,
            TITLE + cells("Prepared by Finance") + cells("March 2026"),
            cells("Confidential") + BLANK + cells("Do not forward"),
            cells("Author:", "Ann") + cells("Status:", "Final"),
            cells("Author", "Ann") + cells("Version", 3) + cells("Status", "Final"),
            TITLE + BLANK + cells("Author", "Ann") + cells("Status", "Final"),
            cells("Sheet", "Holds") + cells("Orders", "Every order"))) {
      String file = beforeOrders("Sheet1", cover);
      assertThat(
          cover,
          Reads.failure(infer(XLSX, file)),
          allOf(containsString("may be on \"Orders\""), containsString("withSheet")));
      assertThat(
          Reads.values(infer(XLSX.withSheet("Orders"), file)), contains(row(1L, "Fern", 4.5)));
    }
    assertThat(
        Reads.failure(infer(XLSX, beforeOrders("Read me", cells("a", "b") + cells("c", "d")))),
        containsString("looks like a cover"));
  }

  @Test
  public void aFirstSheetOfDataIsReadHoweverSmall() throws IOException {
    for (String table :
        List.of(
            cells("name") + cells("Ann"),
            cells("name", "town") + cells("Ann", "Leeds"),
            cells("name", "age") + cells("Ann", 40),
            TITLE + BLANK + cells("name", "age") + cells("Ann", 40),
            TITLE + BLANK + cells("name", "town", "job") + cells("Ann", "Leeds", "Cook"))) {
      FormatIO.Read<Row> read = infer(XLSX, beforeOrders("People", table));
      assertEquals(table, List.of("Ann"), Reads.values(read).stream().map(r -> r.get(0)).toList());
    }
    String list = cells("Full name") + cells("Ann Lee").repeat(100);
    assertThat(Reads.values(infer(XLSX, beforeOrders("People", list))), hasSize(100));
  }

  @Test
  public void aSheetLikeACoverIsReadIfItIsNamedAloneOrInTheSchema() throws IOException {
    String rows = cells("Full name") + cells("Ann Lee");
    String file = beforeOrders("Notes", rows);
    String alone = files.write(Workbooks.of(rows).sheet("name='H' state='hidden'", ORDERS).bytes());
    for (FormatIO.Read<Row> read :
        List.of(
            infer(XLSX.withSheet(0), file),
            infer(XLSX, alone),
            FormatIO.readRows(XLSX, SchemaText.parse("full_name:STRING")).from(file))) {
      assertThat(Reads.values(read), contains(row("Ann Lee")));
    }
  }

  @Test
  public void aMissingColumnIsPlacedInItsSheetAndRow() throws IOException {
    String file = beforeOrders("People", BLANK + cells("name", "age") + cells("Ann", 40));
    assertThat(
        Reads.failure(FormatIO.readRows(XLSX, SchemaText.parse("id:INT64")).from(file)),
        allOf(
            containsString("sheet \"People\", row 2: the file has no column"),
            containsString("withSheet"),
            not(containsString("byte"))));
  }

  @Test
  public void aChartIsPassedOverAndANameIsUnescaped() throws IOException {
    String file =
        files.write(new Workbooks().chart("Plot").sheet("name='a_x0020_b'", ORDERS).bytes());
    for (Xlsx format : List.of(XLSX, XLSX.withSheet("a b"), XLSX.withSheet(1))) {
      assertThat(Reads.values(infer(format, file)), contains(row(1L, "Fern", 4.5)));
    }
    assertThat(Reads.failure(infer(XLSX.withSheet(0), file)), containsString("has no cells"));
  }
}
