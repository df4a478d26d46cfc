package dev.beamext.io.files;

import static dev.beamext.io.Reads.OPTIONS;
import static dev.beamext.io.Reads.row;
import static dev.beamext.io.files.Packing.tar;
import static dev.beamext.io.files.Packing.zip;
import static dev.beamext.io.files.Samples.LINES;
import static dev.beamext.io.files.Samples.numbers;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.startsWith;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.Reject;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import dev.beamext.io.formats.Csv;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.testing.SourceTestUtils;
import org.apache.beam.sdk.values.Row;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.Rule;
import org.junit.Test;

/** Each entry of a zip or tar file is a file of its own. */
public class ArchiveTest {
  @Rule public final TestFiles files = new TestFiles();

  /** The same entries in each kind of archive. */
  private List<String> archives(Object... entries) throws Exception {
    return List.of(
        files.write("a.zip", zip(entries)),
        files.write("a.tar", tar(entries)),
        files.write("a.tar.gz", Packing.GZIP.member(tar(entries))),
        files.write("a.tbz2", Packing.BZIP2.member(tar(entries))));
  }

  private static FormatIO.Read<Row> csv(String schema) {
    return FormatIO.readRows(Csv.format(), SchemaText.parse(schema));
  }

  @Test
  public void eachEntryHasItsOwnHeaderNameOffsetsAndFolderKeys() throws Exception {
    String longName = "year=2/" + "é".repeat(120) + ".csv";
    for (String file :
        archives("./year=1/a.csv", "id,n\n1,x", "year=2/", "", longName, "n;id\ny;2")) {
      assertThat(
          Reads.values(csv("id:INT32,year:INT32,_file:STRING,_offset:INT64").from(file)),
          contains(row(1, 1, file + "!/year=1/a.csv", 5L), row(2, 2, file + "!/" + longName, 5L)));
    }
  }

  @Test
  public void aRejectNamesItsEntry() throws Exception {
    for (String file : archives("a.csv", "id\n1\n", "b.csv", "id\nx\n")) {
      Reject reject = (Reject) Reads.all(csv("id:INT32").from(file)).get(1);
      assertThat(reject.toString(), startsWith(file + "!/b.csv, byte 3"));
    }
  }

  @Test
  public void hiddenEntriesAreSkippedButNotAllOfThem() throws Exception {
    for (String file :
        archives("__MACOSX/._a", "x", "a", "1", "d/.DS_Store", "x", "_SUCCESS", "x")) {
      assertThat(Reads.records(LINES.from(file)), contains("1"));
    }
    for (String file : archives("_data.csv", "x")) {
      assertThat(Reads.failure(LINES.from(file)), containsString("all its entries are hidden"));
    }
  }

  @Test
  public void entriesMayBeEmptyCompressedOrInUtf16() throws Exception {
    for (String file :
        archives("a", "", "b.gz", Packing.GZIP.pack("1"), "c", "2".getBytes(UTF_16))) {
      assertThat(Reads.records(LINES.from(file)), contains("1", "2"));
    }
    for (String file : archives()) {
      assertThat(Reads.records(LINES.from(file)), is(empty()));
    }
  }

  @Test
  public void eachEntrySettlesItsOwnSpellings() throws Exception {
    for (String file :
        archives("uk", "day\n02/03/2026\n31/01/2026", "us", "day\n02/03/2026\n01/31/2026")) {
      LocalDate january = LocalDate.of(2026, 1, 31);
      assertThat(
          Reads.values(csv("day:DATE").from(file)),
          contains(
              row(LocalDate.of(2026, 3, 2)),
              row(january),
              row(LocalDate.of(2026, 2, 3)),
              row(january)));
    }
  }

  @Test
  public void aSchemaIsInferredAcrossEntries() throws Exception {
    for (String file : archives("a", "id,price\n1,2.5\n", "b", "id;price;note\n2;3,5;x\n")) {
      Schema schema = FormatIO.inferSchema(Csv.format(), file);
      assertThat(schema.getFieldNames(), contains("id", "price", "note"));
      assertThat(schema.getField("price").getType().getTypeName(), is(Schema.TypeName.DOUBLE));
    }
  }

  @Test
  public void aZipsEntriesAreReadInParallel() throws Exception {
    BoundedSource<String> source =
        LINES
            .from(files.write("a.zip", zip("a", "1\n2", "_b", "x", "c", "3", "d", "4")))
            .toSource();
    List<List<Object>> bundles = new ArrayList<>();
    for (BoundedSource<String> bundle : source.split(1, OPTIONS)) {
      bundles.add(Reads.all(bundle));
    }
    bundles.removeIf(List::isEmpty);
    assertEquals(List.of(List.of("1", "2"), List.of("3"), List.of("4")), bundles);
    SourceTestUtils.assertSplitAtFractionSucceedsAndConsistent(
        source.split(Long.MAX_VALUE, OPTIONS).get(0), 1, 0.1, OPTIONS);
  }

  @Test
  public void aTarIsReadOnceEvenIfSeveralWereJoined() throws Exception {
    String file = files.write("a.tar", Packing.join(tar("a", "1"), tar("b", "2")));
    assertThat(Reads.cut(LINES.from(file).toSource(), 100), contains("1", "2"));
  }

  @Test
  public void anArchiveThatIsCutShortIsAnError() throws Exception {
    byte[] tar = tar("a", numbers(100), "b", numbers(100));
    for (int length : new int[] {100, 512, 600, 1000, 1024, 1100, 2048}) {
      String file = files.write("a.tar", Arrays.copyOf(tar, length));
      assertThat(
          Reads.failure(LINES.from(file)), allOf(startsWith(file), containsString("too early")));
    }
    byte[] zip = zip("a", numbers(100), "b", numbers(100));
    for (int length = 1; length < zip.length - 2; length += 7) {
      String file = files.write("a.zip", Arrays.copyOf(zip, length));
      assertThat(
          Reads.failure(LINES.from(file)), allOf(startsWith(file), containsString("too early")));
    }
  }

  @Test
  public void aWrongChecksumIsAnError() throws Exception {
    byte[] zip = zip("a", "1");
    zip[new String(zip, ISO_8859_1).indexOf("PK\1\2") + 16] ^= 1;
    assertThat(
        Reads.failure(LINES.from(files.write("a.zip", zip))),
        allOf(containsString("a.zip!/a"), containsString("checksum")));
    byte[] tar = tar("a", "1");
    tar[0] ^= 2;
    assertThat(Reads.failure(LINES.from(files.write("a.tar", tar))), containsString("damaged"));
  }

  /** The library takes the first header that it does not know for the directory's end. */
  @Test
  public void aDamagedZipDirectoryLosesNoEntry() throws Exception {
    byte[] zip = zip("a", "1", "b", "2");
    zip[new String(zip, ISO_8859_1).lastIndexOf("PK\1\2")] ^= 1;
    assertThat(Reads.failure(LINES.from(files.write("a.zip", zip))), containsString("directory"));
  }

  @Test
  public void anEncryptedEntryAndAHardLinkAreRefused() throws Exception {
    byte[] zip = zip("a", "1");
    zip[new String(zip, ISO_8859_1).indexOf("PK\1\2") + 8] |= 1;
    assertThat(
        Reads.failure(LINES.from(files.write("a.zip", zip))),
        allOf(containsString("a.zip!/a"), containsString("encryption")));
    byte[] tar = tar("a", "");
    new TarArchiveEntry("a", TarConstants.LF_LINK).writeEntryHeader(tar);
    assertThat(Reads.failure(LINES.from(files.write("a.tar", tar))), containsString("hard link"));
  }

  @Test
  public void anArchiveInAnArchiveIsRefused() throws Exception {
    assertThat(
        Reads.failure(LINES.from(files.write("a.zip", zip("b.zip", zip("c", "1"))))),
        containsString("a.zip!/b.zip, byte 0: an archive inside an archive"));
  }
}
