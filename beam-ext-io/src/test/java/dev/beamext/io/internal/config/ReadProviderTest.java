package dev.beamext.io.internal.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.emptyString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.junit.Assert.assertThrows;

import dev.beamext.io.SchemaText;
import dev.beamext.io.TestFiles;
import java.io.IOException;
import java.util.Map;
import java.util.ServiceLoader;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.apache.beam.sdk.schemas.SchemaTranslation;
import org.apache.beam.sdk.schemas.transforms.SchemaTransform;
import org.apache.beam.sdk.schemas.transforms.SchemaTransformProvider;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.values.PCollectionRowTuple;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;

public class ReadProviderTest {
  @Rule public final TestFiles files = new TestFiles();
  @Rule public final TestPipeline pipeline = TestPipeline.create();

  private final SchemaTransformProvider provider =
      ServiceLoader.load(SchemaTransformProvider.class).stream()
          .map(ServiceLoader.Provider::get)
          .filter(
              found -> found.identifier().equals("beam:schematransform:dev.beamext:read_files:v1"))
          .findFirst()
          .orElseThrow();

  private Row errorsTo(String output) {
    FieldType type = provider.configurationSchema().getField("error_handling").getType();
    return Row.withSchema(type.getRowSchema()).addValue(output).build();
  }

  private Row.FieldValueBuilder anyFile() throws IOException {
    return Row.withSchema(provider.configurationSchema())
        .withFieldValue("input", files.write("any.csv", "id\n1\n"));
  }

  @Test
  public void rejectsCannotTakeTheNameOfTheRows() throws IOException {
    Row configuration = anyFile().withFieldValue("error_handling", errorsTo("output")).build();
    assertThat(
        assertThrows(IllegalArgumentException.class, () -> provider.from(configuration))
            .getMessage(),
        containsString("another name"));
  }

  @Test
  public void anInputCollectionIsRefusedRatherThanDropped() throws IOException {
    SchemaTransform read = provider.from(anyFile().build());
    PCollectionRowTuple input =
        PCollectionRowTuple.of(
            "rows", Pipeline.create().apply(Create.empty(SchemaText.parse("id:INT32"))));
    assertThat(
        assertThrows(IllegalArgumentException.class, () -> input.apply(read)).getMessage(),
        containsString("cannot take [rows]"));
  }

  @Test
  public void optionsAreSortedDescribedAndInSnakeCaseAsBeamsOwnAre() {
    Schema schema = provider.configurationSchema();
    assertThat(schema.getFieldNames(), is(schema.sorted().toSnakeCase().getFieldNames()));
    for (Schema.Field option : schema.getFields()) {
      assertThat(option.getName(), option.getDescription(), not(emptyString()));
    }
  }

  @Test
  public void aConfigurationRowGivesRowsAndRejects() throws IOException {
    String file = files.write("in.csv", "title\nid^note\n1^a\nx^b\n");
    Schema schema = provider.configurationSchema();
    Row configuration =
        Row.withSchema(schema)
            .withFieldValues(
                Map.of(
                    "input",
                    file,
                    "delimiter",
                    "^",
                    "skip_lines",
                    1,
                    "schema",
                    "id:INT32",
                    "error_handling",
                    errorsTo("bad")))
            .build();

    PCollectionRowTuple outputs =
        PCollectionRowTuple.empty(pipeline).apply(provider.from(configuration));

    PAssert.that(outputs.get("output"))
        .containsInAnyOrder(Row.withSchema(SchemaText.parse("id:INT32")).addValue(1).build());
    PAssert.that(outputs.get("bad"))
        .containsInAnyOrder(
            Row.withSchema(outputs.get("bad").getSchema())
                .withFieldValue("failed_row", "x^b".getBytes(UTF_8))
                .withFieldValue("error_message", "\"x\" is not an INT32.")
                .withFieldValue("file", file)
                .withFieldValue("offset", 18L)
                .withFieldValue("column", "id")
                .build());
    pipeline.run();
  }

  @Test
  public void theConfigurationSchemaCrossesLanguages() {
    Schema schema = provider.configurationSchema();
    assertThat(
        SchemaTranslation.schemaFromProto(SchemaTranslation.schemaToProto(schema, true)),
        is(schema));
  }
}
