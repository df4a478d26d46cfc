package dev.beamext.io.formats;

import static dev.beamext.io.Reads.row;
import static dev.beamext.io.Reads.values;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasSize;
import static org.junit.Assert.assertEquals;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.Reject;
import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.schemas.JavaFieldSchema;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.annotations.DefaultSchema;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

/** JSON values into typed, nested rows. Samples are written with ' for ". */
public class JsonRowsTest {
  @Rule public final TestFiles files = new TestFiles();

  @Rule
  public final TestPipeline pipeline = TestPipeline.create().enableAbandonedNodeEnforcement(false);

  private String write(String... lines) throws IOException {
    return files.write(String.join("\n", lines).replace('\'', '"'));
  }

  private FormatIO.Read<Row> read(String schema, String... lines) throws IOException {
    return FormatIO.readRows(Json.lines(), SchemaText.parse(schema)).from(write(lines));
  }

  /** The one record's fault, as "column: reason". */
  private static String fault(FormatIO.Read<?> read) throws IOException {
    List<Object> all = Reads.all(read);
    assertThat(all, hasSize(1));
    Reject reject = (Reject) all.get(0);
    return reject.column() + ": " + reject.reason();
  }

  private String inferred(String... lines) throws IOException {
    return SchemaText.print(FormatIO.inferSchema(Json.lines(), write(lines))).replaceAll("\\s", "");
  }

  @Test
  public void namesMatchInAnyOrderAndOthersAreSkipped() throws Exception {
    assertThat(
        values(
            read(
                "id:INT64,user_name:STRING",
                "{'id':1,'userName':'a'}",
                "{'x':{'id':9},'user_name':'','id':2}",
                "{'id':null}")),
        contains(row(1L, "a"), row(2L, ""), row(null, null)));
  }

  @Test
  public void objectsAndArraysFillRowsListsAndMaps() throws Exception {
    Schema schema =
        SchemaText.parse(
            "id:INT32,at:ROW<id:INT32>,legs:ARRAY<ROW<id:INT32>>,grid:ARRAY<ARRAY<INT32>>,m:MAP<STRING,ARRAY<BOOLEAN>>");
    String file =
        write(
            "{'id':1,'at':{'id':2},'legs':[{'id':3},null,{}],'grid':[[4,null],[],[5]],'m':{'a':[true],'':[]}}");
    Schema inner = SchemaText.parse("id:INT32");
    Row expected =
        Row.withSchema(schema)
            .addValues(
                1,
                Row.withSchema(inner).addValue(2).build(),
                row(Row.withSchema(inner).addValue(3).build(), null, Row.nullRow(inner)),
                row(row(4, null), row(), row(5)),
                Map.of("a", row(true), "", row()))
            .build();
    PCollection<Row> rows = pipeline.apply(FormatIO.readRows(Json.lines(), schema).from(file));
    PAssert.that(rows).containsInAnyOrder(expected);
    pipeline.run();
  }

  @Test
  public void anyValueGoesIntoAStringAsCompactJson() throws Exception {
    assertThat(
        values(
            read(
                "v:STRING",
                "{'v': {'a b' : [1.50, '\\n \\'']}}",
                "{'v':1.50}",
                "{'v':true}",
                "{'v':[ ]}")),
        contains(row("{\"a b\":[1.50,\"\\n \\\"\"]}"), row("1.50"), row("true"), row("[]")));
  }

  @Test
  public void bigNumbersKeepTheirDigits() throws Exception {
    String big = "123456789012345678901234567890.000000000000000000010";
    assertThat(
        values(
            read(
                "d:DECIMAL,s:STRING,n:INT64",
                "{'d':" + big + ",'s':" + big + ",'n':-9223372036854775808}")),
        contains(row(new BigDecimal(big), big, Long.MIN_VALUE)));
    assertThat(fault(read("n:INT64", "{'n':9223372036854775808}")), containsString("out of range"));
  }

  @Test
  public void aNumbersPointIsAlwaysDecimal() throws Exception {
    FormatIO.Read<Row> read = read("a:DOUBLE,b:DOUBLE", "{'a':1.234,'b':'2,5'}", "{'a':1,'b':5}");
    assertThat(values(read.withDecimalComma()), contains(row(1.234, 2.5), row(1.0, 5.0)));
  }

  @Test
  public void stringsAreReadAsTheColumnsType() throws Exception {
    assertThat(
        values(
            read(
                "n:INT64,d:DATE,t:DATETIME",
                "{'n':'12','d':'2026\\u002d03-01','t':'1970-01-01T00:00:01Z'}")),
        contains(row(12L, LocalDate.of(2026, 3, 1), org.joda.time.Instant.ofEpochMilli(1000))));
  }

  @Test
  public void aValueOfTheWrongTypeIsARejectThatNamesItsColumn() throws Exception {
    String schema = "n:INT32,r:ROW<b:BOOLEAN>,l:ARRAY<INT32>";
    assertEquals("n: \"x\" is not an INT32.", fault(read(schema, "{'n':'x'}")));
    assertEquals("n: \"true\" is not an INT32.", fault(read(schema, "{'n':true}")));
    assertEquals("n: \"1.5\" is not an INT32.", fault(read(schema, "{'n':1.5}")));
    assertEquals("n: a list is not an INT32.", fault(read(schema, "{'n':[1,[2]]}")));
    assertEquals("l: an object is not an ARRAY.", fault(read(schema, "{'l':{'a':1}}")));
    assertEquals("l: \"1\" is not an ARRAY.", fault(read(schema, "{'l':1}")));
    assertEquals("r: a list is not a ROW.", fault(read(schema, "{'r':[{'b':true}]}")));
    assertEquals("r.b: \"7\" is not a BOOLEAN.", fault(read(schema, "{'r':{'b':7}}")));
    assertThat(fault(read(schema, "null")), containsString("only an object can be a row"));
  }

  @Test
  public void aBareDateIsBrokenSyntaxEvenInADateColumn() throws Exception {
    assertThat(fault(read("d:DATE", "{'d':2026-03-01}")), containsString("a comma or }"));
  }

  @Test
  public void aWantedNameMayOccurOnlyOnce() throws Exception {
    assertEquals(
        "r.l: the record has two values for it.",
        fault(read("r:ROW<l:ARRAY<INT32>>", "{'r':{'l':[1],'l':[2]}}")));
    assertEquals(
        "my_l: the record has two values for it.",
        fault(read("my_l:ARRAY<INT32>", "{'myL':[1],'MyL':[2]}")));
    assertThat(values(read("a:INT32", "{'b':1,'a':2,'b':3}")), contains(row(2)));
  }

  @Test
  public void textThatIsNoValidUnicodeIsAReject() throws Exception {
    Schema schema = SchemaText.parse("a:STRING");
    for (String line : List.of("{'a':'é'}", "{'a':'\\né'}", "{'a':[ 'é']}", "{'é':1}")) {
      String file = files.write(line.replace('\'', '"').getBytes(ISO_8859_1));
      assertThat(
          fault(FormatIO.readRows(Json.lines(), schema).from(file)),
          containsString("not valid UTF-8"));
      assertThat(
          fault(FormatIO.read(Json.lines().asText(), StringUtf8Coder.of()).from(file)),
          containsString("not valid UTF-8"));
    }
    assertThat(fault(read("a:STRING", "{'a':'\\ud83d\\u0041'}")), containsString("surrogate"));
    assertThat(values(read("a:STRING", "{'a':'\uFFFD\\ufffd'}")), contains(row("\uFFFD\uFFFD")));
  }

  @Test
  public void escapesMayNameCharactersThatTheCharsetLacks() throws Exception {
    Schema schema = SchemaText.parse("é:STRING");
    for (Charset charset : List.of(ISO_8859_1, UTF_16, UTF_16LE)) {
      String file = files.write("{\"é\":\"ü\\u4e2dß\"}".getBytes(charset));
      assertThat(
          values(FormatIO.readRows(Json.lines().withCharset(charset), schema).from(file)),
          contains(row("ü中ß")));
    }
  }

  @Test
  public void inferenceTakesTheFilesOwnTypes() throws Exception {
    assertEquals(
        "n:INT64,x:DOUBLE,big:DECIMAL,s:STRING,b:BOOLEAN,r:ROW<l:ARRAY<INT64>,k:STRING>,mixed:STRING",
        inferred(
            "{'n':1,'x':1,'big':123456789012345678901,'s':'12','b':true,'r':{'l':[1]},'mixed':1}",
            "{'n':null,'x':2.5,'r':{'l':[],'k':'2026-01-01'},'mixed':{'a':1}}"));
  }

  @Test
  public void badRecordsLeaveNoMarkOnInference() throws Exception {
    assertEquals("a:INT64", inferred("{'a':1}", "{'a':'x','b':", "{'a':1,'a':2}", "[1]"));
  }

  @Test
  public void oddNamesAndEmptyValuesSurviveInference() throws Exception {
    String file = write("{'':1,'a':2,'A':3,'a b':{},'a_b':[],'c':null}");
    assertThat(
        values(FormatIO.readRows(Json.lines()).from(file)),
        contains(row(1L, 2L, 3L, "{}", row(), null)));
  }

  @DefaultSchema(JavaFieldSchema.class)
  public static class Order {
    public long id;
    public List<Item> items;
    public Map<String, Double> fees;
  }

  @DefaultSchema(JavaFieldSchema.class)
  public static class Item {
    public String productName;
  }

  @Test
  public void recordsBecomeObjectsOfAClass() throws Exception {
    String file = write("[{'id':7,'items':[{'product_name':'lamp'}],'fees':{'post':2.5}}]");
    FormatIO.Read<Order> orders = FormatIO.readAs(Json.array(), Order.class).from(file);
    Order order = Reads.records(orders).get(0);
    assertEquals(
        List.of(7L, "lamp", Map.of("post", 2.5)),
        List.of(order.id, order.items.get(0).productName, order.fees));
    assertThat(
        fault(FormatIO.readAs(Json.array(), Order.class).from(write("[{'id':7,'items':[{}]}]"))),
        containsString("items.productName: there is no value"));
  }
}
