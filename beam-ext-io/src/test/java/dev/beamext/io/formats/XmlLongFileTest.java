package dev.beamext.io.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.startsWith;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.Reject;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

/** Long runs of plain records, in which the parser reads ahead, with rare breaks of each kind. */
public class XmlLongFileTest {
  @Rule public final TestFiles files = new TestFiles();
  private final Random random = new Random(1);

  private String pick(String... from) {
    return from[random.nextInt(from.length)];
  }

  private boolean rarely() {
    return random.nextInt(900) == 0;
  }

  private String gap() {
    return rarely()
        ? pick("<!--<r id='0'/>-->", "</g><g>", "text", " ".repeat(20_000), "<?pi?>", "&x;", "\f")
        : pick("", "\n", "\r\n\t", "\r", "    ");
  }

  private String note(boolean wide) {
    if (rarely()) {
      return pick("x".repeat(150_000), "Ã©");
    }
    return pick("n", "é", "n".repeat(60), "a>b").replace("é", wide ? "é👍" : "e");
  }

  private String sound(int id, String note) {
    String shape =
        pick(
            "<r id='%d' note='%s'/>",
            "<r><id>%d</id><note>%s</note></r>",
            "<r id='%d'>\r\n  <r/><!--</r>--><note><![CDATA[%s]]></note>\n</r\n>");
    return (rarely() ? "<p:r id='%d' note='%s'/>" : shape).formatted(id, note);
  }

  private String broken() {
    return pick(
        "<r><id>1</note></r>",
        "<r><id>1</id><note>&</note></r>",
        "<r><id>one</id></r>",
        "<r id='1'><open></r>");
  }

  private static Object describe(Object element) {
    return element instanceof Reject bad ? bad.offset() : ((Row) element).getValues();
  }

  private void assertReadsWhatWasWritten(Charset charset) throws Exception {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    String head = "<?xml version='1.0' encoding='" + charset + "'?><d xmlns:p='u'><g>";
    file.write(head.getBytes(charset));
    List<Object> expected = new ArrayList<>();
    for (int id = 0; id < 40_000; id++) {
      String note = note(charset.equals(UTF_8));
      boolean bad = rarely();
      expected.add(bad ? (Object) (long) file.size() : List.of(id, note));
      file.write(((bad ? broken() : sound(id, note)) + gap()).getBytes(charset));
    }
    file.write("</g></d>".getBytes(charset));
    FormatIO.Read<Row> read =
        FormatIO.readRows(Xml.records("r"), SchemaText.parse("id:INT32,note:STRING"))
            .from(files.write(file.toByteArray()))
            .withMaxRecordBytes(160_000);
    for (int buffer : List.of(7, 5000, 128 << 10)) {
      BoundedSource<?> source = Reads.source(read.withBufferSize(buffer));
      for (List<Object> elements : List.of(Reads.all(source), Reads.cut(source, 700_001))) {
        for (int i = 0; i < Math.min(expected.size(), elements.size()); i++) {
          assertEquals("record " + i, expected.get(i), describe(elements.get(i)));
        }
        assertEquals(expected.size(), elements.size());
      }
    }
  }

  @Test
  public void utf8GivesEachRecordAndRejectOnce() throws Exception {
    assertReadsWhatWasWritten(UTF_8);
  }

  /** The bytes of "Ã©" would also pass for UTF-8. */
  @Test
  public void latin1GivesEachRecordAndRejectOnce() throws Exception {
    assertReadsWhatWasWritten(ISO_8859_1);
  }

  @Test
  public void aStrayEndTagFailsEvenIfItWouldCloseTheParsersOwnRoot() throws Exception {
    String path = files.write("<d><records a='1'/></records><records a='2'/></d>");
    assertThat(
        Reads.failure(
            FormatIO.readRows(Xml.records("records"), SchemaText.parse("a:INT32")).from(path)),
        startsWith(path + ", byte 19: this end tag closes no record."));
  }

  @Test
  public void aRecordPastTheLimitFailsEvenIfItIsAllBuffered() throws Exception {
    String text = "<d><r>1</r><r>" + "2".repeat(200) + "</r></d>";
    assertThat(
        Reads.failure(
            FormatIO.readRows(Xml.records("r"), SchemaText.parse("#text:STRING"))
                .from(files.write(text))
                .withMaxRecordBytes(100)),
        containsString("the limit of 100 bytes"));
  }
}
