package dev.beamext.io.formats;

import static dev.beamext.io.Reads.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;
import org.w3c.dom.Element;

/** What XML 1.0 and XML Schema say that a document's values are. */
public class XmlStandardTest {
  private static final String XSI = "'http://www.w3.org/2001/XMLSchema-instance'";

  @Rule public final TestFiles files = new TestFiles();

  private FormatIO.Read<Row> read(String schema, String text) throws IOException {
    return FormatIO.readRows(Xml.records("r"), SchemaText.parse(schema)).from(files.write(text));
  }

  private void assertReadsAsTheJdk(String subset, String record) throws Exception {
    String text = "<!DOCTYPE d [" + subset + "]><d>" + record + "</d>";
    Element root =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(text.getBytes(UTF_8)))
            .getDocumentElement();
    Element element = (Element) root.getFirstChild();
    FormatIO.Read<Row> read = read("@a:STRING,@b:STRING,#text:STRING", text);
    List<Object> expected =
        row(element.getAttribute("a"), element.getAttribute("b"), element.getTextContent());
    assertEquals(text, List.of(expected), Reads.values(read));
    assertEquals(text, Reads.all(read), Reads.cut(Reads.source(read), 7));
  }

  @Test
  public void lineEndsAttributesAndCharacterReferencesAreNormalised() throws Exception {
    String record =
        "<r a=' 1\r\n2\t3\r4&#10;&#9;&#13; ' b = \"/>'&#x1F44D;\">"
            + "1\r\n2\r3&#13;\n<![CDATA[\r\n&amp;]]><?pi <r>?>\u0085&#0065;</r>";
    assertReadsAsTheJdk("", record);
    assertReadsAsTheJdk("<!ENTITY unused 'x'>", record);
  }

  @Test
  public void aNilElementIsNullAndMakesNoRowOfItsColumn() throws IOException {
    String text =
        ("<d xmlns:i=#><r><n>1</n><s i:nil='false'> a </s></r>"
                + "<r><n i:nil='true'/><s xmlns:x=# x:nil='1'>\n</s></r></d>")
            .replace("#", XSI);
    FormatIO.Read<Row> read = FormatIO.readRows(Xml.records("r")).from(files.write(text));
    assertEquals(SchemaText.parse("n:INT64,s:STRING"), read.getSchema());
    assertThat(Reads.values(read), contains(row(1L, " a "), row(null, null)));
  }

  @Test
  public void otherAttributesNamedNilAreData() throws IOException {
    assertThat(
        Reads.values(read("nil:INT32", "<d><r nil='1'/><r xmlns:p='u' p:nil='2'/></d>")),
        contains(row(1), row(2)));
  }

  @Test
  public void onlyXmlsOwnWhiteSpaceIsStripped() throws IOException {
    assertThat(
        Reads.values(read("a:STRING,text:STRING", "<r><a k='1'>\n\u3000x </a> \u2003 </r>")),
        contains(row("\u3000x", "\u2003")));
  }

  @Test
  public void contentAsXmlKeepsTheWhiteSpaceThatWasEscaped() throws IOException {
    assertThat(
        Reads.values(read("a:STRING", "<r><a>&#13;<b k='&#10;&#9;'>&#13;</b></a></r>")),
        contains(row("&#xd;<b k=\"&#xa;&#x9;\">&#xd;</b>")));
  }
}
