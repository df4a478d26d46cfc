package dev.beamext.io.files;

import static dev.beamext.io.Reads.OPTIONS;
import static dev.beamext.io.files.Samples.NOTES;
import static dev.beamext.io.files.Samples.withoutPlaces;
import static org.junit.Assert.assertEquals;
import static org.junit.Assume.assumeTrue;

import dev.beamext.io.Reads;
import dev.beamext.io.TestFiles;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.beam.sdk.io.BoundedSource;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** Files that the usual tools make give the plain file's records. Each case needs its tool. */
@RunWith(Parameterized.class)
public class RealToolsTest {
  private static final String TEXT = Samples.notes(new Random(7), 6500);

  /** The command packs {@code a.csv}, {@code copies} times, into {@code out} plus the extension. */
  public record Case(String tool, String command, String extension, int copies, boolean splits) {}

  @Rule public final TestFiles files = new TestFiles();
  @Parameterized.Parameter public Case made;

  @Parameterized.Parameters(name = "{0}")
  public static List<Case> cases() {
    String pieces = "split -b 50000 a.csv part; ";
    String twice = "mkdir d; cp a.csv d/b.csv; ln -s ../a.csv d/link; ";
    return List.of(
        new Case("gzip", pieces + "gzip -c part* >$0", ".gz", 1, false),
        new Case("bgzip", "bgzip -c a.csv >$0", ".gz", 1, true),
        new Case("bzip2", "bzip2 -1 -c a.csv >$0", ".bz2", 1, true),
        new Case("pbzip2", "pbzip2 -b1 -c a.csv >$0", ".bz2", 1, true),
        new Case("zstd", "zstd -c <a.csv >$0", ".zst", 1, false),
        new Case("zstd", pieces + "zstd -c part* >$0", ".zst", 1, true),
        new Case("pzstd", pieces + "for p in part*; do pzstd -qc $p; done >$0", ".zst", 1, true),
        new Case("lzop", "lzop -c a.csv >$0", ".lzo", 1, false),
        new Case("lzop", pieces + "lzop -9 --crc32 -c part* >$0", ".lzo", 1, false),
        new Case("xz", "xz -1 --block-size=50000 -c a.csv >$0", ".xz", 1, false),
        new Case("zip", twice + "zip -qry $0 a.csv d", ".zip", 2, true),
        new Case("zip", twice + "zip -qry -0 -fz $0 a.csv d", ".zip", 2, true),
        new Case("tar", twice + "tar cf $0 --format=pax ./a.csv ./d", ".tar", 2, false),
        new Case("tar", twice + "tar czf $0 a.csv d", ".tar.gz", 2, false));
  }

  @Test
  public void givesThePlainFilesRecordsAtAnyCut() throws Exception {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(folder -> new File(folder, made.tool()).canExecute()));
    List<String> plain = withoutPlaces(Reads.all(NOTES.from(files.write("a.csv", TEXT))));
    String file = files.path("out" + made.extension());
    Process tool =
        new ProcessBuilder("sh", "-ec", made.command(), "out" + made.extension())
            .directory(files.getRoot())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    assertEquals(0, tool.waitFor());

    BoundedSource<?> source = Reads.source(NOTES.from(file));
    List<Object> whole = Reads.all(source);
    assertEquals(
        Stream.generate(() -> plain).limit(made.copies()).flatMap(List::stream).toList(),
        withoutPlaces(whole));
    List<Object> cut = new ArrayList<>();
    int busy = 0;
    for (BoundedSource<?> bundle : source.split(new File(file).length() / 7, OPTIONS)) {
      busy += cut.addAll(Reads.all(bundle)) ? 1 : 0;
    }
    assertEquals(whole, cut);
    assertEquals(made.splits(), busy > 1);
  }
}
