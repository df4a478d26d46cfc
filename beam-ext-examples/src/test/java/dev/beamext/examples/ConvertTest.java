package dev.beamext.examples;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsInAnyOrder;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.endsWith;
import static org.hamcrest.Matchers.hasItems;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.startsWith;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertThrows;

import dev.beamext.examples.convert.UserErrors;
import dev.beamext.io.Reject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class ConvertTest {
  @Rule public final PrintedLines printed = new PrintedLines();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private String input(String name, String text) throws IOException {
    return "--input=" + Files.writeString(folder.getRoot().toPath().resolve(name), text);
  }

  private String in(String name) {
    return folder.getRoot() + "/" + name;
  }

  private List<String> shards(String prefix) throws IOException {
    List<String> lines = new ArrayList<>();
    for (File shard :
        folder
            .getRoot()
            .listFiles((dir, name) -> name.startsWith(prefix) && name.endsWith(".jsonl"))) {
      lines.addAll(Files.readAllLines(shard.toPath()));
    }
    return lines;
  }

  private static String error(String... args) {
    return UserErrors.describe(assertThrows(Exception.class, () -> Convert.run(args)));
  }

  @Test
  public void theSampleIsTypedAndPrintedInOrder() throws Exception {
    Convert.run("--input=samples/orders.csv");
    assertThat(printed.lines(), hasSize(4));
    assertThat(
        printed.lines().get(2),
        is(
            "{\"order_id\":1003,\"customer\":\"Café Zürich\",\"ordered_on\":\"2026-03-03\",\"items\":1,\"total\":7.25,\"paid\":true,\"note\":\"The \\\"usual\\\" blend\"}"));
  }

  @Test
  public void thePrintedSchemaIsOneThatTheFlagTakes() throws Exception {
    String input = input("a.CSV", "\"a, b\",at\n1,2026-03-02 10:00\n");
    Convert.run(input, "--printSchema");
    Convert.run(input, "--schema=" + printed.lines().get(0));
    assertThat(
        printed.lines(),
        contains(
            "\"a, b\":INT64,at:LOCAL_DATETIME", "{\"a, b\":1,\"at\":\"2026-03-02T10:00:00\"}"));
  }

  @Test
  public void recordsAndRejectsGoToTheirShardsAndTheLimitFailsTheRun() throws Exception {
    String input = input("a.csv", "n\n1\nx\n3\n4\n");
    Convert.run(
        input,
        "--schema=n:INT32",
        "--output=" + in("out"),
        "--rejects=" + in("bad"),
        "--maxRejects=25%");
    assertThat(shards("out"), containsInAnyOrder("{\"n\":1}", "{\"n\":3}", "{\"n\":4}"));
    assertThat(
        shards("bad").stream().map(line -> Reject.fromJson(line).offset()).toList(), contains(4L));
    assertThat(printed.lines(), is(empty()));
    assertThat(
        error(input, "--schema=n:INT32", "--rejects=" + in("bad"), "--maxRejects=0"),
        startsWith("1 of 4 records were rejected"));
    assertThat(
        error(input, "--schema=n:DATE", "--rejects=" + in("bad")),
        startsWith("Every record was rejected"));
  }

  @Test
  public void aUsersErrorIsOneLineThatNamesFlags() throws Exception {
    String dates = input("a.csv", "day\n01/02/2026\n");
    assertThat(
        error(dates),
        allOf(
            startsWith(in("a.csv") + ", byte 4, column \"day\""),
            endsWith("or --dateFormat=MM/dd/yyyy.")));
    assertThat(error("--input=" + in("none.csv")), startsWith("No files match"));
    assertThat(error(input("a.dat", "")), endsWith("set --format."));
    assertThat(error(dates, "--sheet=x"), is("The format csv has no option sheet."));
    assertThat(error(dates, "--charset=none"), is("There is no charset none."));
    assertThat(error(dates, "--maxRejects=1"), startsWith("--maxRejects needs --rejects"));
    assertNull(UserErrors.describe(new NullPointerException("a bug")));
  }

  @Test
  public void flagsReachTheRead() throws Exception {
    Convert.run(
        input("a.txt", "#\nTag:'Preis: netto'\n01.02.26 10.00:1.234\nend"),
        "--format=csv",
        "--delimiter=:",
        "--quote='",
        "--skipLines=1",
        "--skipFooter=1",
        "--decimalComma",
        "--dateFormat=dd.MM.yy HH.mm",
        "--timeZone=Europe/Berlin",
        "--schema=at:DATETIME,net:DECIMAL,note:STRING",
        "--alias=at=Tag,net=Preis: netto",
        "--optionalColumns=note");
    assertThat(
        printed.lines(), contains("{\"at\":\"2026-02-01T09:00:00Z\",\"net\":1234,\"note\":null}"));
  }

  @Test
  public void xmlWithoutItsRecordsFailsUnlessTheyAreOptional() throws Exception {
    String input = input("a.xml", "<d><status>ok</status></d>");
    assertThat(
        error(input, "--record=r", "--schema=n:INT32"), endsWith("add --requireRecords=false."));
    Convert.run(input, "--record=r", "--schema=n:INT32", "--requireRecords=false");
    assertThat(printed.lines(), empty());
  }

  @Test
  public void fixedWidthRecordsNeedNoLineBreaks() throws Exception {
    String input = input("a.dat", "ab 1cd 2");
    String layout = "--layout=code:2,n:2";
    assertThat(error(input, "--format=fixed", layout), endsWith("add --lineBreaks=false."));
    Convert.run(input, "--format=fixed", layout, "--lineBreaks=false");
    assertThat(printed.lines(), contains("{\"code\":\"ab\",\"n\":1}", "{\"code\":\"cd\",\"n\":2}"));
  }

  @Test
  public void aLongRecordLeavesNothingInTheNext() throws Exception {
    String note = "🍓".repeat(10_000);
    Convert.run(input("a.csv", "note\n" + note + "\nb\n"));
    assertThat(printed.lines(), contains("{\"note\":\"" + note + "\"}", "{\"note\":\"b\"}"));
  }

  @Test
  public void anEmptyFileGivesNoRecords() throws Exception {
    Convert.run(input("a.csv", ""));
    assertThat(printed.lines(), is(empty()));
  }

  @Test
  public void helpListsTheFlags() throws Exception {
    Convert.run("--help");
    assertThat(
        printed.lines(), hasItems(startsWith("  --recordStart "), startsWith("  --maxRejects ")));
  }
}
