package dev.beamext.io.internal.config;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.beam.sdk.options.Description;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.Schema.Field;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.apache.beam.sdk.schemas.transforms.SchemaTransform;
import org.apache.beam.sdk.schemas.transforms.SchemaTransformProvider;
import org.apache.beam.sdk.values.Row;
import org.jspecify.annotations.Nullable;

/**
 * The read for Beam YAML and for other languages. Its configuration is {@link ReadOptions} in snake
 * case, and {@code error_handling} with the name of an {@code output} for the rejects.
 */
public final class ReadProvider implements SchemaTransformProvider {
  private static final String ERROR_HANDLING = "error_handling";
  private static final Map<Class<?>, FieldType> TYPES =
      Map.of(
          String.class,
          FieldType.STRING,
          Integer.class,
          FieldType.INT32,
          Boolean.class,
          FieldType.BOOLEAN);

  @Override
  public String identifier() {
    return "beam:schematransform:dev.beamext:read_files:v1";
  }

  @Override
  public String description() {
    return "Reads CSV, JSON, log, fixed-width, XML or xlsx files into rows.";
  }

  @Override
  public List<String> outputCollectionNames() {
    return List.of(ProvidedRead.OUTPUT);
  }

  /** The getters of the options, by their names in a configuration. */
  private static SortedMap<String, Method> getters() {
    SortedMap<String, Method> getters = new TreeMap<>();
    for (Method method : ReadOptions.class.getDeclaredMethods()) {
      if (method.isAnnotationPresent(Description.class)) {
        String name = method.getName().substring("get".length());
        getters.put(name.replaceAll("(?<=.)([A-Z])", "_$1").toLowerCase(Locale.ROOT), method);
      }
    }
    return getters;
  }

  @Override
  public Schema configurationSchema() {
    Schema.Builder schema = Schema.builder();
    getters()
        .forEach(
            (name, getter) ->
                schema.addField(
                    Field.of(name, requireNonNull(TYPES.get(getter.getReturnType())))
                        .withNullable(!name.equals("input"))
                        .withDescription(
                            requireNonNull(getter.getAnnotation(Description.class)).value())));
    Field output =
        Field.of("output", FieldType.STRING).withDescription("The name of the rejects' output.");
    schema.addField(
        Field.nullable(ERROR_HANDLING, FieldType.row(Schema.of(output)))
            .withDescription("Where bad records go. Without it, the first one fails the job."));
    // Sorted by name, as the schema of every TypedSchemaTransformProvider is.
    return schema.build().sorted();
  }

  @Override
  public SchemaTransform from(Row configuration) {
    ReadOptions options = PipelineOptionsFactory.as(ReadOptions.class);
    getters().forEach((name, getter) -> set(options, getter, configuration.getValue(name)));
    Row errors = configuration.getRow(ERROR_HANDLING);
    return new ProvidedRead(
        new ConfiguredRead(options).rows(), errors == null ? null : errors.getString("output"));
  }

  private static void set(ReadOptions options, Method getter, @Nullable Object value) {
    try {
      ReadOptions.class
          .getMethod("s" + getter.getName().substring(1), getter.getReturnType())
          .invoke(options, value);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot set the option of " + getter, e);
    }
  }
}
