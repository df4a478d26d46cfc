package dev.beamext.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.beam.sdk.values.TypeDescriptors.strings;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;

import dev.beamext.io.FormatIO;
import dev.beamext.io.Reject;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Csv;
import dev.beamext.io.formats.Lines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.TextIO;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.transforms.errorhandling.ErrorHandler;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.PDone;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The pipelines that the docs show. */
public class GuideTest {
  @Rule public final TemporaryFolder files = new TemporaryFolder();
  @Rule public final TestPipeline p = TestPipeline.create();

  record Order(long orderId, double total) {}

  private String write(String text) throws IOException {
    return Files.writeString(files.newFile().toPath(), text).toString();
  }

  @Test
  public void options() throws IOException {
    Schema schema = SchemaText.parse("day:DATE,total:DOUBLE,note:STRING");
    String pattern = write("Day;Betrag\n01.02.26;1.234\n");
    PCollection<Row> rows =
        p.apply(
            FormatIO.readRows(Csv.format(), schema)
                .from(pattern)
                .withAlias("total", "Betrag")
                .withOptionalColumns("note")
                .withDateFormat("dd.MM.yy")
                .withDecimalComma());
    PAssert.that(rows)
        .containsInAnyOrder(
            Row.withSchema(schema).addValues(LocalDate.of(2026, 2, 1), 1234.0, null).build());
    p.run();
  }

  @Test
  public void lines() throws IOException {
    String pattern = write("a\n\nb");
    PCollection<String> lines =
        p.apply(FormatIO.read(Lines.format(), StringUtf8Coder.of()).from(pattern));
    PAssert.that(lines).containsInAnyOrder("a", "", "b");
    p.run();
  }

  @Test
  public void badRecords() throws Exception {
    write("order_id,total\n1,2.5\n2,free\n");
    String folder = files.getRoot().toString();
    Path rejects = files.getRoot().toPath().resolve("_rejects");
    String prefix = rejects + "/bad";
    PCollection<Order> orders;
    try (ErrorHandler<BadRecord, ?> errors = p.registerBadRecordErrorHandler(new Save(prefix))) {
      orders =
          p.apply(FormatIO.readAs(Csv.format(), Order.class).from(folder).withErrorHandler(errors));
    }
    PAssert.that(orders).containsInAnyOrder(new Order(1, 2.5));
    p.run();
    Reject reject = Reject.fromJson(Files.readString(rejects.resolve("bad-00000-of-00001.jsonl")));
    assertThat(new String(reject.raw(), UTF_8), is("2,free"));
  }

  static class Save extends PTransform<PCollection<BadRecord>, PDone> {
    private final String prefix;

    Save(String prefix) {
      this.prefix = prefix;
    }

    @Override
    public PDone expand(PCollection<BadRecord> bad) {
      return bad.apply(MapElements.into(strings()).via(one -> Reject.from(one).toJson()))
          .apply(TextIO.write().to(prefix).withSuffix(".jsonl"));
    }
  }
}
