package dev.beamext.io.files;

import static dev.beamext.io.Reads.OPTIONS;
import static dev.beamext.io.files.Packing.join;
import static dev.beamext.io.files.Samples.LINES;
import static dev.beamext.io.files.Samples.numbers;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.nullValue;
import static org.hamcrest.Matchers.startsWith;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.TestFiles;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.BoundedSource.BoundedReader;
import org.apache.beam.sdk.io.Compression;
import org.apache.commons.compress.compressors.snappy.SnappyCompressorOutputStream;
import org.junit.Rule;
import org.junit.Test;

/** All of a compressed file is read, or the read fails and names it. */
public class CompressionTest {
  private static final String TEXT = numbers(200);
  private static final List<String> EXPECTED = TEXT.lines().toList();

  @Rule public final TestFiles files = new TestFiles();

  private FormatIO.Read<String> read(Packing packing, byte[] bytes) throws Exception {
    return LINES.from(files.write("data" + packing.extension, bytes));
  }

  private void assertFails(Packing packing, byte[] bytes, String reason) throws Exception {
    assertThat(
        packing + " of " + bytes.length + " bytes",
        Reads.failure(read(packing, bytes)),
        allOf(startsWith(files.path("data" + packing.extension)), containsString(reason)));
  }

  @Test
  public void everyMemberStreamAndFrameIsRead() throws Exception {
    for (Packing packing : Packing.values()) {
      assertEquals(EXPECTED, Reads.records(read(packing, packing.pack(TEXT, () -> 101))));
    }
  }

  @Test
  public void aFileCutShortAtAnyByteIsAnError() throws Exception {
    for (Packing packing : Packing.values()) {
      byte[] whole = packing.pack(numbers(20));
      for (int length = 1; length < whole.length; length++) {
        assertFails(packing, Arrays.copyOf(whole, length), "ends too early");
      }
    }
  }

  @Test
  public void aSecondMemberThatIsCutShortOrIsRubbishIsAnError() throws Exception {
    for (Packing packing : Packing.values()) {
      byte[] whole = packing.pack(TEXT);
      assertFails(packing, join(whole, Arrays.copyOf(whole, 5)), "cannot read");
      assertFails(packing, join(whole, TEXT.getBytes(UTF_8)), "cannot read");
    }
  }

  @Test
  public void aGzipHeaderWithAReservedFlagIsAnError() throws Exception {
    byte[] bytes = Packing.GZIP.member(TEXT.getBytes(UTF_8));
    bytes[3] |= 0x20;
    assertFails(Packing.GZIP, bytes, "not gzip");
  }

  @Test
  public void aWrongChecksumIsAnError() throws Exception {
    for (Packing packing : List.of(Packing.GZIP, Packing.BZIP2, Packing.ZSTD, Packing.ZLIB)) {
      byte[] bytes = packing.pack(TEXT);
      bytes[bytes.length - (packing == Packing.GZIP ? 6 : 2)] ^= 1;
      assertFails(packing, bytes, "check");
    }
  }

  @Test
  public void anEmptyFileHasNoRecordsWhetherOrNotItIsCompressed() throws Exception {
    for (Packing packing : Packing.values()) {
      assertThat(Reads.records(read(packing, new byte[0])), is(empty()));
      assertThat(Reads.cut(read(packing, packing.member(new byte[0])).toSource(), 3), is(empty()));
    }
  }

  @Test
  public void gzipMayBePaddedOrJoinedToBgzf() throws Exception {
    byte[] bgzf = Packing.BGZF.pack("a\nb\nc\n", () -> 3);
    byte[] file = join(bgzf, Packing.GZIP.pack("d\n"), bgzf, new byte[100]);
    assertThat(
        Reads.cut(read(Packing.GZIP, file).toSource(), 1),
        contains("a", "b", "c", "d", "a", "b", "c"));
  }

  @Test
  public void aBzip2BlockOfLongRunsIsReadWhole() throws Exception {
    String text = ("x".repeat(250_000) + "\n").repeat(8);
    assertEquals(
        text.lines().toList(), Reads.records(read(Packing.BZIP2, Packing.BZIP2.pack(text))));
  }

  @Test
  public void snappyIsReadToItsEndAndNoFurther() throws Exception {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new SnappyCompressorOutputStream(packed, TEXT.length())) {
      out.write(TEXT.getBytes(UTF_8));
    }
    byte[] one = packed.toByteArray();
    assertEquals(EXPECTED, Reads.records(LINES.from(files.write("a.snappy", one))));
    for (byte[] bad : List.of(join(one, one), Arrays.copyOf(one, one.length - 3))) {
      assertThat(
          Reads.failure(LINES.from(files.write("a.snappy", bad))), containsString("cannot read"));
    }
  }

  @Test
  public void lzopIsReadToItsEndAndHeldToItsChecksums() throws Exception {
    // What lzop makes of that line.
    byte[] one =
        Base64.getDecoder()
            .decode(
                "iUxaTwANChoKEEAgoAlAAQUDAAANAAAAAGs7ufMAAAAAAC+4A8IAAABJAAAAHgn3G5sDYWJjYWJjIBMUAAxiY2FiY2FiY2FiY2FiYwoRAAAAAAAA");
    String line = "abc".repeat(24);
    assertEquals(
        List.of(line, line), Reads.records(LINES.from(files.write("a.lzo", join(one, one)))));
    for (int length = 1; length < one.length; length++) {
      assertThat(
          Reads.failure(LINES.from(files.write("a.lzo", Arrays.copyOf(one, length)))),
          containsString("cannot read"));
    }
    one[new String(one, ISO_8859_1).indexOf("abc")] = 'x';
    assertThat(
        Reads.failure(LINES.from(files.write("a.lzo", one))), containsString("checksum is wrong"));
  }

  @Test
  public void theOptionOverrulesTheExtension() throws Exception {
    String file = files.write("data.bin", Packing.GZIP.pack(TEXT));
    assertEquals(EXPECTED, Reads.records(LINES.from(file).withCompression(Compression.GZIP)));
    assertFails(Packing.ZSTD, TEXT.getBytes(UTF_8), "it is not zstd data; see withCompression");
    assertEquals(
        EXPECTED,
        Reads.records(
            read(Packing.ZSTD, TEXT.getBytes(UTF_8)).withCompression(Compression.UNCOMPRESSED)));
  }

  @Test
  public void aFileOfOneBlockIsReadOnceWithHonestProgress() throws Exception {
    String text =
        new Random(1).longs(150_000).mapToObj(Long::toString).collect(Collectors.joining("\n"));
    for (Packing packing : List.of(Packing.GZIP, Packing.ZSTD)) {
      List<? extends BoundedSource<String>> bundles =
          read(packing, packing.pack(text)).toSource().split(1000, OPTIONS);
      assertThat(bundles, hasSize(1));
      try (BoundedReader<String> reader = bundles.get(0).createReader(OPTIONS)) {
        reader.start();
        assertThat(reader.splitAtFraction(0.9), is(nullValue()));
        for (int i = 0; i < 75_000; i++) {
          reader.advance();
        }
        assertThat(packing.name(), reader.getFractionConsumed(), closeTo(0.5, 0.15));
      }
    }
  }

  @Test
  public void filesThatAreCutOnAWrongGuessAreStillReadOnce() throws Exception {
    for (int i = 0; i < 20; i++) {
      files.write("f" + (10 + i) + ".gz", (i == 0 ? Packing.BGZF : Packing.GZIP).pack(TEXT));
    }
    assertEquals(
        TEXT.repeat(20).lines().toList(), Reads.cut(LINES.from(files.path("*")).toSource(), 100));
  }

  @Test
  public void theRecordLimitBoundsMemoryHoweverFarAFileInflates() throws Exception {
    byte[] member = Packing.ZSTD.member(new byte[1 << 20]);
    byte[][] tenGigabytes = new byte[10_000][];
    Arrays.fill(tenGigabytes, member);
    assertFails(Packing.ZSTD, join(tenGigabytes), "withMaxRecordBytes");
  }

  /** Called in a class loader of its own. */
  public static List<String> readLines(String file) throws Exception {
    return Reads.records(LINES.from(file));
  }

  @Test
  public void aMissingCodecIsNamedWithItsDependencyAndTheOthersStillWork() throws Exception {
    List<URL> path = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.isEmpty()
          && !entry.contains("zstd-jni")
          && !entry.contains("tukaani")
          && !entry.contains("aircompressor")) {
        path.add(new File(entry).toURI().toURL());
      }
    }
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader =
        new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Thread.currentThread().setContextClassLoader(loader);
      Method read = loader.loadClass(getClass().getName()).getMethod("readLines", String.class);
      assertEquals(EXPECTED, read.invoke(null, files.write("a.gz", Packing.GZIP.pack(TEXT))));
      for (String[] codec :
          new String[][] {
            {"a.zst", "com.github.luben:zstd-jni"},
            {"a.xz", "org.tukaani:xz"},
            {"a.lzo", "io.airlift:aircompressor"}
          }) {
        String file = files.write(codec[0], "any");
        assertThat(
            assertThrows(InvocationTargetException.class, () -> read.invoke(null, file))
                .getCause()
                .getMessage(),
            allOf(startsWith(file), containsString("Add the dependency " + codec[1])));
      }
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }
}
