package dev.beamext.io.formats;

import static dev.beamext.io.Reads.row;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.hasSize;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.Reject;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

public class XmlTest {
  private static final Xml XML = Xml.records("r");

  @Rule public final TestFiles files = new TestFiles();
  @Rule public final TestPipeline pipeline = TestPipeline.create();

  public record Item(long id, String name, double price, List<String> tag) {}

  private FormatIO.Read<Row> read(String schema, String text) throws IOException {
    return FormatIO.readRows(XML, SchemaText.parse(schema)).from(files.write(text));
  }

  private FormatIO.Read<Row> infer(String text) throws IOException {
    return FormatIO.readRows(XML).from(files.write(text));
  }

  private static Object plain(Object value) {
    if (value instanceof Row row) {
      return plain(row.getValues());
    }
    return value instanceof List<?> list ? list.stream().map(XmlTest::plain).toList() : value;
  }

  /** Each row as nested lists, and each reject as its column and reason. */
  private static List<Object> all(FormatIO.Read<Row> read) throws IOException {
    return Reads.all(read).stream()
        .map(one -> one instanceof Reject bad ? bad.column() + ": " + bad.reason() : plain(one))
        .toList();
  }

  @Test
  public void readsRowsObjectsAndTextInAPipeline() throws IOException {
    String item =
        "<item id='7'><name>Fern</name><price currency='EUR'>4.50</price>"
            + "<tag>green</tag><tag>shade</tag></item>";
    String path = files.write("<shop>" + item + "</shop>");
    Schema schema = SchemaText.parse("id:INT64,name:STRING,price:DOUBLE,tag:ARRAY<STRING>");
    PCollection<Row> rows =
        pipeline.apply("Rows", FormatIO.readRows(Xml.records("item"), schema).from(path));
    PCollection<Item> items =
        pipeline.apply("Items", FormatIO.readAs(Xml.records("item"), Item.class).from(path));
    PCollection<String> texts =
        pipeline.apply(
            "Texts", FormatIO.read(Xml.records("item").asText(), StringUtf8Coder.of()).from(path));
    List<String> tags = List.of("green", "shade");
    PAssert.that(rows)
        .containsInAnyOrder(Row.withSchema(schema).addValues(7L, "Fern", 4.5, tags).build());
    PAssert.that(items).containsInAnyOrder(new Item(7, "Fern", 4.5, tags));
    PAssert.that(texts).containsInAnyOrder(item);
    pipeline.run();
  }

  @Test
  public void anElementWinsOverAnAttributeOfItsName() throws IOException {
    String text = "<d><r id='1'><id>2</id></r><r id='3'/></d>";
    assertThat(all(read("id:INT64", text)), contains(row(2L), row(3L)));
    assertThat(all(read("id:INT64,@id:INT64", text)), contains(row(2L, 1L), row(null, 3L)));
  }

  @Test
  public void repeatsAndNestingFillListsAndRows() throws IOException {
    assertThat(
        all(
            read(
                "p:ARRAY<ROW<n:INT32,v:ARRAY<INT32>,text:STRING>>,z:STRING",
                "<d><r><p n='1'><v>1</v> own <v>2</v></p><z>z</z><p>bare</p><p/></r><r/></d>")),
        contains(
            row(row(row(1, row(1, 2), "own"), row(null, null, "bare"), null), "z"),
            row(null, null)));
  }

  @Test
  public void aMapTakesAnyNames() throws IOException {
    Schema schema = Schema.builder().addMapField("m", FieldType.STRING, FieldType.INT32).build();
    String file = files.write("<r><m k='1'><a>2</a></m></r>");
    assertThat(
        all(FormatIO.readRows(XML, schema).from(file)), contains(row(Map.of("@k", 1, "a", 2))));
  }

  @Test
  public void textIsKeptAsWrittenAndJoinedOverCommentsAndCdata() throws IOException {
    assertThat(
        all(
            read(
                "a:STRING,b:STRING,c:STRING,n:INT32",
                "<r><a> 007 </a><b>x<!--c-->&lt;é<![CDATA[</r>]]>&#x1F44D;\r\n</b><c/>"
                    + "<n>\n 1<?pi?>2\n</n></r>")),
        contains(row(" 007 ", "x<é</r>👍\n", null, 12)));
  }

  @Test
  public void aTextColumnTakesAnElementsChildrenAsXml() throws IOException {
    assertThat(
        all(
            read(
                "a:STRING,b:STRING",
                "<d xmlns:h='h'><r><a>1 &lt; <h:b k='&quot;' h:j='1'>2<i xmlns='u'>3</i></h:b>.</a>"
                    + "<b><c>4</c></b></r></d>")),
        contains(
            row("1 &lt; <h:b k=\"&quot;\" h:j=\"1\">2<i xmlns=\"u\">3</i></h:b>.", "<c>4</c>")));
  }

  @Test
  public void aBadRecordIsRejectedWithItsBytesAndTheReadGoesOn() throws IOException {
    Map.of(
            "<r><n>x</n></r>", "\"x\" is not",
            "<r><n>1</n><n>2</n></r>", "two values",
            "<r><n><m/></n></r>", "an object is not",
            "<r><n>1</m></r>", "not well-formed",
            "<r><n>1</r>", "not well-formed",
            "<r><other>A & B</other></r>", "not well-formed",
            "<r n=1/>", "not well-formed",
            "<r><other>&nbsp;</other></r>", "nbsp")
        .forEach(
            (bad, reason) -> {
              try {
                List<Object> all = Reads.all(read("n:INT32", "<d>" + bad + "\n<r n='5'/></d>"));
                Reject reject = (Reject) all.get(0);
                assertThat(reject.reason(), containsString(reason));
                assertEquals(3, reject.offset());
                assertEquals(bad, new String(reject.raw(), UTF_8));
                assertEquals(row(row(5)), plain(all.subList(1, all.size())));
              } catch (IOException e) {
                throw new AssertionError(bad, e);
              }
            });
  }

  @Test
  public void brokenStructureIsFatal() throws IOException {
    assertThat(
        Reads.failure(read("n:INT32", "<d><r/></r></d>")), containsString("byte 7: this end"));
    assertThat(Reads.failure(read("n:INT32", "<d><r><r/></d>")), containsString("not closed"));
    assertThat(Reads.failure(read("n:INT32", "<d><r/>")), containsString("ends without </d>"));
    assertThat(Reads.failure(read("n:INT32", "n\n1\n")), containsString("is not XML"));
    assertThat(
        Reads.failure(
            read("n:INT32", "<d><r>" + "x".repeat(99) + "</r></d>").withMaxRecordBytes(50)),
        allOf(containsString("byte 3"), containsString("withMaxRecordBytes")));
  }

  @Test
  public void filesWithoutRecordsGiveNone() throws IOException {
    for (String text :
        List.of(
            "",
            "\n",
            "<d/>",
            "<?xml version='1.0'?><d> <!--<x/>--> </d><!--r-->",
            "<d><status>ok</status><rs/></d>",
            "<d><p:rs>\n</p:rs></d>")) {
      assertThat(text, all(read("n:INT32", text)), empty());
    }
  }

  @Test
  public void aNameThatNoElementHasFailsWithThoseThatAreThere() throws IOException {
    String text = "<rs><!--<r/>--><p:row><n>1</n></p:row></rs>";
    assertThat(
        Reads.failure(infer(text)), containsString("named \"r\". The file has [rs, row, n]"));
    FormatIO.Read<Row> optional =
        FormatIO.readRows(XML.withOptionalRecords(), SchemaText.parse("n:INT32"));
    assertThat(all(optional.from(files.write(text))), empty());
  }

  @Test
  public void aFeedMayLackOnlyTheRecordsThatItsStandardNames() throws IOException {
    Schema schema = SchemaText.parse("title:STRING");
    String rss = files.write("<rss><channel><title>t</title></channel></rss>");
    String atom = files.write("<feed><link/><link/></feed>");
    assertThat(all(FormatIO.readRows(Xml.records("item"), schema).from(rss)), empty());
    assertThat(all(FormatIO.readRows(Xml.records("entry"), schema).from(atom)), empty());
    assertThat(
        Reads.failure(FormatIO.readRows(Xml.records("item"), schema).from(atom)),
        containsString("[feed, link]"));
  }

  @Test
  public void otherElementsBetweenRecordsMayExceedTheLimit() throws IOException {
    String text = "<d><r n='1'/>" + "<o>x</o>".repeat(100) + "<r n='2'/></d>";
    assertThat(all(read("n:INT32", text).withMaxRecordBytes(20)), contains(row(1), row(2)));
  }

  @Test
  public void theDeclaredEncodingIsHonoured() throws IOException {
    Schema schema = SchemaText.parse("é:STRING");
    for (String name : List.of("UTF-8", "windows-1252", "GB18030", "UTF-16", "UTF-16LE")) {
      String text = "<?xml version='1.0' encoding='" + name + "'?><d><r><é>€</é></r></d>";
      String file = files.write(text.getBytes(Charset.forName(name)));
      assertThat(name, all(FormatIO.readRows(XML, schema).from(file)), contains(row("€")));
    }
    for (String head : List.of("\uFEFF", "\n<?xml version='1.0' encoding='utf-16'?>")) {
      assertThat(all(read("a:STRING", head + "<r a='€'/>")), contains(row("€")));
    }
    assertThat(
        Reads.failure(read("a:STRING", "<?xml version='1.0' encoding='ansi'?><r/>")),
        containsString("\"ansi\""));
  }

  @Test
  public void invalidBytesAreARejectThatWithCharsetMends() throws IOException {
    Schema schema = SchemaText.parse("a:STRING");
    String file = files.write("<r><a>café</a></r>".getBytes(ISO_8859_1));
    assertThat(
        Reads.failure(FormatIO.readRows(XML, schema).from(file)), containsString("withCharset"));
    assertThat(
        all(FormatIO.readRows(XML.withCharset(ISO_8859_1), schema).from(file)),
        contains(row("café")));
  }

  @Test
  public void noDtdOrEntityIsEverRead() throws IOException {
    String secret = Path.of(files.write("secret")).toUri().toString();
    String dtd =
        Path.of(files.write("<!ENTITY e 'secret'><!ATTLIST r b CDATA 'secret'>"))
            .toUri()
            .toString();
    String body = "<d><r><a>&e;</a></r><r a='&e;'/><r a='1'/></d>";
    for (String doctype :
        List.of(
            "<!DOCTYPE d SYSTEM '" + dtd + "'>",
            "<!DOCTYPE d [<!ENTITY % p SYSTEM '" + dtd + "'> %p;]>",
            "<!DOCTYPE d [<!-- it's <r/> --><!ENTITY e 'secret ]>'>]>")) {
      List<Object> all = Reads.all(read("a:STRING,b:STRING", doctype + body));
      assertEquals(row("1", null), plain(all.get(2)));
      for (Object reject : all.subList(0, 2)) {
        assertThat(((Reject) reject).reason(), containsString("not well-formed"));
      }
    }
    for (String value : List.of("SYSTEM '" + secret + "'", "'<r/>'")) {
      assertThat(
          Reads.failure(read("a:STRING", "<!DOCTYPE d [<!ENTITY e " + value + ">]><d>&e;</d>")),
          containsString("never expanded"));
    }
  }

  @Test
  public void nestingBeyondTheLimitIsARejectAndNoStackOverflow() throws IOException {
    String deep = "<r>" + "<a>".repeat(50_000) + "</a>".repeat(50_000) + "</r>";
    assertThat(all(read("n:INT32", deep)), contains(row((Object) null)));
    assertEquals(
        SchemaText.parse("n:INT64"), infer("<d>" + deep + "<r><n>1</n></r></d>").getSchema());
  }

  @Test
  public void everyRecordMayHaveItsOwnPrefix() throws IOException {
    String groups =
        IntStream.range(0, 300)
            .mapToObj(i -> "<g xmlns:p#='u'><p#:r><n>#</n><p#:x/></p#:r></g>".replace("#", "" + i))
            .collect(Collectors.joining());
    assertEquals(
        IntStream.range(0, 300).mapToObj(Reads::row).toList(),
        all(read("n:INT32", "<d>" + groups + "</d>")));
  }

  @Test
  public void inferenceFindsTypesRepeatsAndElementsThatAreSometimesObjects() throws IOException {
    FormatIO.Read<Row> read =
        infer(
            "<d><r id='007'><t>a</t><p>1.5</p><w>2</w></r>"
                + "<r id='8'><t>b</t><t>c</t><p u='kg'>2</p><w><x>true</x></w></r></d>");
    assertEquals(
        SchemaText.parse(
            "@id:STRING,t:ARRAY<STRING>,p:ROW<@u:STRING,#text:DOUBLE>,w:ROW<x:BOOLEAN,#text:INT64>"),
        read.getSchema());
    assertThat(
        all(read),
        contains(
            row("007", row("a"), row(null, 1.5), row(null, 2L)),
            row("8", row("b", "c"), row("kg", 2.0), row(true, null))));
  }

  @Test
  public void anInferredSchemaDropsNoAttributeThatItsSampleLacked() throws Exception {
    String file = files.write("<r><p>1</p></r>");
    var source = Reads.source(FormatIO.readRows(XML).from(files.path("*")));
    files.write(Path.of(file).getFileName().toString(), "<r><p u='x'/></r>");
    assertEquals("p.@u", ((Reject) Reads.all(source).get(0)).column());
  }

  @Test
  public void aRecordsNameHasNoPrefixOrPath() {
    for (String name : List.of("", "a:r", "d/r", "<r>")) {
      assertThrows(IllegalArgumentException.class, () -> Xml.records(name));
    }
  }

  @Test
  public void aRecordNameInAnotherCaseIsNamed() throws IOException {
    assertThat(Reads.failure(infer("<rs><R>1</R></rs>")), containsString("named R, not r"));
    assertThat(Reads.records(infer("<rs><R>1</R><r>2</r></rs>")), hasSize(1));
  }
}
