package dev.beamext.io.files;

import static dev.beamext.io.files.Samples.LINES;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsInAnyOrder;
import static org.hamcrest.Matchers.containsString;

import dev.beamext.io.Reads;
import dev.beamext.io.TestFiles;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** Which files a pattern stands for. Each file holds its own name. */
public class FileSelectionTest {
  private static final List<String> HIDDEN =
      List.of("_SUCCESS", ".a.crc", "~$book.xlsx", "__MACOSX/a", "_temporary/0/part", "d/.git/x");

  @Rule public final TestFiles files = new TestFiles();

  private void write(List<String> names) throws Exception {
    for (String name : names) {
      files.write(name, name);
    }
  }

  private List<String> read(String pattern) throws Exception {
    return Reads.records(LINES.from(files.path(pattern)));
  }

  @Test
  public void hiddenFilesAreSkippedUnderAWildcardOrAFolder() throws Exception {
    write(HIDDEN);
    write(List.of("a", "d/b_c", "_day=3/e"));
    assertThat(read("*"), contains("a"));
    assertThat(read("**"), contains("_day=3/e", "a", "d/b_c"));
    assertThat(read(""), contains("_day=3/e", "a", "d/b_c"));
  }

  @Test
  public void aHiddenFileOrFolderIsReadWhenItIsNamed() throws Exception {
    write(HIDDEN);
    for (String name : HIDDEN) {
      assertThat(read(name), contains(name));
    }
    assertThat(read("_temporary/*/*"), contains("_temporary/0/part"));
    assertThat(read("_temporary"), contains("_temporary/0/part"));
    assertThat(read("_SUC*"), contains("_SUCCESS"));
  }

  @Test
  public void aMatchOfOnlyHiddenFilesSaysSo() throws Exception {
    write(HIDDEN);
    assertThat(Reads.failure(LINES.from(files.path("*"))), containsString("apart from hidden"));
  }

  @Test
  public void aMatchedNameIsNeverExpandedAgain() throws Exception {
    List<String> names = List.of("in [1]/a[b].txt", "in [1]/c*.txt", "in [1]/c d{e}.txt");
    write(names);
    write(List.of("in _1_/other.dat"));
    assertThat(read("*/*.txt"), containsInAnyOrder(names.toArray()));
    assertThat(read("in [1]"), containsInAnyOrder(names.toArray()));
    assertThat(read(names.get(0)), contains(names.get(0)));
  }

  @Test
  public void anEmptyFileHasNoRecordsAndALastLineNeedsNoBreak() throws Exception {
    files.write("a", "");
    files.write("b", "1\n2");
    assertThat(read("*"), contains("1", "2"));
  }
}
