package dev.beamext.io.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.lessThan;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import dev.beamext.io.spi.UnreadableFileException;
import dev.beamext.io.testing.FormatTester;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/** Any cut and buffer size gives the records that the JDK's parser finds. */
public class XmlSplitTest {
  private static final Schema SCHEMA = SchemaText.parse("@id:INT32,#text:STRING");
  private static final String HEAD =
      "<?xml version='1.0'?><!--<r>--><!DOCTYPE d [<!ELEMENT r ANY>]><d xmlns:p='u' xmlns:r='v'>";
  private static final List<String> OPENERS = List.of("<!--", "<![CDATA[", "<?pi ");
  private static final List<String> CLOSERS = List.of("-->", "]]>", "?>");

  @Rule public final TestFiles files = new TestFiles();
  private final Random random = new Random(1);
  private String name = "r";
  private int ids;

  private String pick(String... from) {
    return from[random.nextInt(from.length)];
  }

  private String some(int below, Supplier<String> piece) {
    return Stream.generate(piece).limit(random.nextInt(below)).collect(Collectors.joining());
  }

  private String opaque() {
    int kind = random.nextInt(3);
    List<String> decoys = new ArrayList<>(List.of("<" + name + ">", "</" + name + ">", ">", "é"));
    for (int other : List.of((kind + 1) % 3, (kind + 2) % 3)) {
      decoys.addAll(List.of(OPENERS.get(other), CLOSERS.get(other)));
    }
    return OPENERS.get(kind)
        + some(4, () -> pick(decoys.toArray(String[]::new)) + " ")
        + CLOSERS.get(kind);
  }

  private String node(int depth) {
    int kind = random.nextInt(depth < 3 ? 6 : 3);
    if (kind == 0) {
      return opaque();
    }
    if (kind == 1) {
      return pick(
          "text", "é👍", "-->", "?>", "\r\n", "&lt;r>", " p:" + name + " ", "/" + name + ">");
    }
    String tag = pick(name, name, "p:" + name, "r:g", "g", name + name, "x" + name);
    String start =
        "<" + tag + pick(" ", "\n") + "id='" + ids++ + "'" + pick("", " ", " a=\"/>'-->\"");
    return kind == 2
        ? start + "/>"
        : start + ">" + some(4, () -> node(depth + 1)) + "</" + tag + pick(">", " >");
  }

  private List<Object> oracle(String text) throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
    List<Object> rows = new ArrayList<>();
    collect(
        factory.newDocumentBuilder().parse(new ByteArrayInputStream(text.getBytes(UTF_8))), rows);
    return rows;
  }

  private void collect(Node node, List<Object> rows) {
    boolean record = node instanceof Element && node.getLocalName().equals(name);
    StringBuilder own = new StringBuilder();
    for (Node child = node.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (!record) {
        collect(child, rows);
      } else if (child instanceof Text text) {
        own.append(text.getData());
      }
    }
    if (record) {
      String text = own.toString().strip();
      int id = Integer.parseInt(((Element) node).getAttribute("id"));
      rows.add(Row.withSchema(SCHEMA).addValues(id, text.isEmpty() ? null : text).build());
    }
  }

  private FormatIO.Read<Row> read(byte[] bytes) throws Exception {
    return FormatIO.readRows(Xml.records(name).withOptionalRecords(), SCHEMA)
        .from(files.write(bytes))
        .withBufferSize(1 + random.nextInt(200));
  }

  /** The elements, or else the fact that the read fails. A bug in the reader has a cause. */
  private static Object outcome(Callable<List<Object>> read) throws Exception {
    try {
      return read.call();
    } catch (UnreadableFileException e) {
      if (e.getCause() != null) {
        throw e;
      }
      return "fails";
    }
  }

  @Test
  public void wellFormedFilesReadAsTheJdkReadsThemAtEveryCut() throws Exception {
    int records = 0;
    for (int i = 0; i < 100; i++) {
      name = pick("r", "r", "item", "é", "long".repeat(16));
      String text = HEAD + some(8, () -> node(0)) + "</d>" + pick("", "\n", "<!--<r>-->");
      List<Object> expected = oracle(text);
      BoundedSource<?> source = Reads.source(read(text.getBytes(UTF_8)));
      assertEquals(text, expected, Reads.all(source));
      assertEquals(text, expected, Reads.cut(source, name.length() > 4 ? 29 : 1));
      records += expected.size();
    }
    assertThat(records, greaterThan(100));
  }

  /** Only in a file much longer than the limit does the search stop short of the file's ends. */
  @Test
  public void longFilesWithALowLimitReadTheSame() throws Exception {
    for (int i = 0; i < 30; i++) {
      int limit = 0;
      StringBuilder text = new StringBuilder(HEAD);
      String plain = "<r id='0'>plain</r>".repeat(i % 3 == 0 ? 100 : 0);
      for (int n = 0; n < (plain.isEmpty() ? 200 : 10); n++) {
        String piece = "<r id='1'/>" + node(1);
        limit = Math.max(limit, piece.getBytes(UTF_8).length);
        text.append(plain).append(piece);
      }
      String file = text + "</d>";
      var read = read(file.getBytes(UTF_8)).withMaxRecordBytes(Math.max(limit, 32));
      assertEquals(file, oracle(file), Reads.cut(Reads.source(read), 50 + random.nextInt(200)));
    }
  }

  @Test
  public void damagedFilesReadTheSameOrFail() throws Exception {
    int readable = 0;
    for (int i = 0; i < 300; i++) {
      byte[] bytes = (HEAD + node(0) + node(0) + some(6, () -> node(0)) + "</d>").getBytes(UTF_8);
      for (int n = 0; n < 2; n++) {
        bytes[HEAD.length() + random.nextInt(bytes.length - HEAD.length())] =
            (byte) pick("<", ">", "/", "'", "&", "r", ":", "!", "?", "\0", "é", " ").charAt(0);
      }
      BoundedSource<?> source = Reads.source(read(bytes));
      Object whole = outcome(() -> Reads.all(source));
      Object cut = outcome(() -> Reads.cut(source, 5 + random.nextInt(20)));
      if (cut instanceof List) {
        assertEquals(new String(bytes, UTF_8), whole, cut);
        readable++;
      }
    }
    assertThat(readable, allOf(greaterThan(50), lessThan(300)));
  }

  @Test
  public void aFileThatIsCutShortAnywhereFails() throws Exception {
    byte[] bytes = (HEAD + "<g><r id='1'>é</r><!--c--><r id='2'/></g>\n</d>").getBytes(UTF_8);
    for (int length = 1; length < bytes.length; length++) {
      BoundedSource<?> source = Reads.source(read(Arrays.copyOf(bytes, length)));
      assertEquals("at " + length, "fails", outcome(() -> Reads.all(source)));
      assertEquals("at " + length, "fails", outcome(() -> Reads.cut(source, 9)));
    }
  }

  /** Its closer lies at each place around an edge of the boundary's steps of 4,096 bytes. */
  @Test
  public void aLongSectionOfRecordTagsHidesThemAll() throws Exception {
    for (int length = 4087; length < 4096; length++) {
      int kind = length % 3;
      String hidden = "<r id='0'/>".repeat(100) + "<r>" + " ".repeat(length);
      String text =
          HEAD + "<r id='1'/>" + OPENERS.get(kind) + hidden + CLOSERS.get(kind) + "<r id='2'/></d>";
      assertEquals(oracle(text), Reads.cut(Reads.source(read(text.getBytes(UTF_8))), 11));
    }
  }

  @Test
  public void aNameIsMissedOnlyIfNoRangeHasIt() throws Exception {
    String others = "<o><!--<r/>--></o>".repeat(20);
    String record = "<r id='1'/>";
    for (String body :
        List.of(others, record + others, others + record, others + record + others)) {
      String text = HEAD + body + "</d>";
      BoundedSource<?> source =
          Reads.source(
              FormatIO.readRows(Xml.records("r"), SCHEMA)
                  .from(files.write(text))
                  .withBufferSize(16));
      Object expected = body.equals(others) ? "fails" : oracle(text);
      assertEquals(expected, outcome(() -> Reads.all(source)));
      for (int size : List.of(1, 7, 100)) {
        assertEquals(expected, outcome(() -> Reads.cut(source, size)));
      }
    }
  }

  @Test
  public void passesTheFormatTester() {
    List<String> records = List.of("<r>é<r/></r>", "<p:r/>", "<r><![CDATA[</r>]]></r>");
    FormatTester.of(Xml.records("r").asText(), StringUtf8Coder.of())
        .withoutPartialRecords()
        .assertReads(
            "<d xmlns:p='u'>%s<!--<r>--><g>%s</g>\r\n%s</d>".formatted(records.toArray()), records);
  }
}
