package dev.beamext.io.files;

import static dev.beamext.io.files.Packing.join;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.greaterThan;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.TestFiles;
import dev.beamext.io.formats.Csv;
import dev.beamext.io.formats.Lines;
import dev.beamext.io.spi.UnreadableFileException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import java.util.zip.Deflater;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.BoundedSource;
import org.junit.Rule;
import org.junit.Test;

/** Data that imitates a block never gives a wrong result. */
public class FalseBlockTest {
  private static final FormatIO.Read<String> LATIN_LINES =
      FormatIO.read(Lines.format().withCharset(ISO_8859_1), StringUtf8Coder.of());

  @Rule public final TestFiles files = new TestFiles();

  private static byte[] bytes(String text) {
    return text.getBytes(ISO_8859_1);
  }

  /** A zstd frame that holds these bytes as they are, with no checksum. */
  private static byte[] storedFrame(byte[] content) {
    int header = content.length << 3 | 1;
    return ByteBuffer.allocate(content.length + 9)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(0xFD2FB528)
        .put(new byte[] {0, 0x38, (byte) header, (byte) (header >> 8), (byte) (header >> 16)})
        .put(content)
        .array();
  }

  private void assertEveryCutGives(byte[] content, String file, int step) throws Exception {
    List<String> expected = new String(content, ISO_8859_1).lines().toList();
    BoundedSource<?> source = Reads.source(LATIN_LINES.from(file));
    assertThat(source.split(step, Reads.OPTIONS).size(), greaterThan(5));
    assertEquals(expected, Reads.cut(source, step));
  }

  @Test
  public void aWholeBgzfFileStoredInAnotherIsData() throws Exception {
    byte[] middle = join(bytes("b\n"), Packing.BGZF.pack("x\ny\nz\n", () -> 4), bytes("\nc\n"));
    byte[] file =
        join(
            Packing.BGZF.member(bytes("a\n")),
            Packing.bgzf(middle, Deflater.NO_COMPRESSION),
            Packing.BGZF.pack("d\n"));
    assertEveryCutGives(join(bytes("a\n"), middle, bytes("d\n")), files.write("f.gz", file), 1);
  }

  @Test
  public void zstdFramesStoredInAnotherAreData() throws Exception {
    byte[] middle = join(bytes("b\n"), Packing.ZSTD.pack("x\ny\nz\n", () -> 4), bytes("\nc\n"));
    byte[] file = join(storedFrame(bytes("a\n")), storedFrame(middle), storedFrame(bytes("d\n")));
    assertEveryCutGives(join(bytes("a\n"), middle, bytes("d\n")), files.write("f.zst", file), 1);
  }

  /** Such a frame leads on to the true ones, so nothing near it tells that it is false. */
  @Test
  public void aFrameThatEndsWithItsHostFailsTheJobOrChangesNothing() throws Exception {
    byte[] file =
        join(
            storedFrame(bytes("a,b\n1,2\n")),
            storedFrame(join(bytes("3,\"4\n"), storedFrame(bytes("5,6\n7,8\n")))),
            storedFrame(bytes("\"\n9,10\n")));
    BoundedSource<?> source =
        Reads.source(
            FormatIO.readRows(Csv.format().withCharset(ISO_8859_1))
                .from(files.write("f.zst", file)));
    List<Object> expected = Reads.all(source);
    assertEquals(3, expected.size());
    int failures = 0;
    for (int size = 1; size < file.length; size++) {
      try {
        assertEquals(expected, Reads.cut(source, size));
      } catch (UnreadableFileException e) {
        assertThat(e.getMessage(), containsString("withoutSplitting()"));
        failures++;
      }
    }
    assertThat(failures, greaterThan(0));
  }

  /** A block's header has a bit for each byte value that occurs, so the data can spell a mark. */
  @Test
  public void aBzip2MarkInsideABlockIsData() throws Exception {
    for (long mark : new long[] {0x314159265359L, 0x177245385090L}) {
      StringBuilder alphabet = new StringBuilder();
      for (int bit = 0; bit < 48; bit++) {
        if ((mark >> (47 - bit) & 1) != 0) {
          alphabet.append((char) (0x30 + bit));
        }
      }
      StringBuilder text = new StringBuilder();
      Random random = new Random(1);
      for (int i = 0; i < 60; i++) {
        text.append(alphabet).append(alphabet.charAt(random.nextInt(9))).append('\n');
      }
      byte[] file = Packing.BZIP2.pack(text.toString(), () -> 250);
      assertThat(
          new BigInteger(1, file).toString(2).substring(100, 400),
          containsString(String.format("%48s", Long.toBinaryString(mark)).replace(' ', '0')));
      assertEveryCutGives(bytes(text.toString()), files.write(mark + ".bz2", file), 11);
    }
  }
}
