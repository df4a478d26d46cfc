package dev.beamext.io.internal.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;

import dev.beamext.io.TestFiles;
import dev.beamext.io.config.SchemaText;
import java.io.IOException;
import java.util.Map;
import java.util.ServiceLoader;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.SchemaTranslation;
import org.apache.beam.sdk.schemas.transforms.SchemaTransformProvider;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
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

  @Test
  public void aConfigurationRowGivesRowsAndRejects() throws IOException {
    String file = files.write("in.csv", "title\nid^note\n1^a\nx^b\n");
    Schema schema = provider.configurationSchema();
    Row errors =
        Row.withSchema(schema.getField("error_handling").getType().getRowSchema())
            .addValue("bad")
            .build();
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
                    errors))
            .build();

    PCollectionRowTuple outputs =
        PCollectionRowTuple.empty(pipeline).apply(provider.from(configuration));

    PAssert.that(outputs.get("output"))
        .containsInAnyOrder(Row.withSchema(SchemaText.parse("id:INT32")).addValue(1).build());
    PAssert.that(outputs.get("bad"))
        .containsInAnyOrder(
            Row.withSchema(outputs.get("bad").getSchema())
                .addValues(file, 18L, "id", "\"x\" is not an INT32.", "x^b".getBytes(UTF_8))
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
