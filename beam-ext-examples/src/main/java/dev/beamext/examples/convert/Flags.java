package dev.beamext.examples.convert;

import dev.beamext.io.internal.config.ReadOptions;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.beam.sdk.options.Description;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.PipelineOptionsFactory;

/** Reads the command line, and speaks of options as its flags. */
public final class Flags {
  /**
   * By default these runners encode each element again at every step, in case a pipeline's own code
   * changes it. That costs more than the conversion itself, which changes none.
   */
  private static final Map<String, List<String>> RUNNER_DEFAULTS =
      Map.of(
          "DirectRunner", List.of("--enforceImmutability=false", "--enforceEncodability=false"),
          "FlinkRunner", List.of("--fasterCopy=true"));

  private static final Pattern OPTION =
      Pattern.compile("\\bwith(out)?([A-Z]\\w+)(?:\\((?:\"([^\"]*)\")?\\))?|\\bthe option (\\w+)");
  private static final Map<String, String> RENAMED =
      Map.of(
          "withoutQuote",
          "--quote=none",
          "withoutHeader",
          "--header=false",
          "withoutLineBreaks",
          "--lineBreaks=false",
          "withOptionalRecords",
          "--requireRecords=false",
          "withDecimalPoint",
          "--decimalComma=false",
          "withZone",
          "--timeZone");

  private Flags() {}

  static ConvertOptions parse(String... args) {
    ConvertOptions options = PipelineOptionsFactory.fromArgs(args).as(ConvertOptions.class);
    List<String> all = new ArrayList<>(List.of(args));
    for (String flag :
        RUNNER_DEFAULTS.getOrDefault(options.getRunner().getSimpleName(), List.of())) {
      String name = flag.substring(0, flag.indexOf('='));
      if (all.stream().noneMatch(arg -> arg.startsWith(name))) {
        all.add(flag);
      }
    }
    return PipelineOptionsFactory.fromArgs(all.toArray(String[]::new)).as(ConvertOptions.class);
  }

  static boolean isDirect(PipelineOptions options) {
    return options.getRunner().getSimpleName().equals("DirectRunner");
  }

  /** The text of {@code --help}. */
  public static String help() {
    return "Converts record files to JSON Lines. Beam's own flags, such as --runner, work too.\n\n"
        + getters()
            .map(
                getter ->
                    String.format(
                        "  %-19s%s\n",
                        flag(getter.getName().substring(3)),
                        getter.getAnnotation(Description.class).value()))
            .sorted()
            .collect(Collectors.joining());
  }

  private static Stream<Method> getters() {
    return Stream.of(ReadOptions.class, ConvertOptions.class)
        .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
        .filter(method -> method.isAnnotationPresent(Description.class));
  }

  private static String flag(String name) {
    return "--" + Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  /** A message of the library's, with flags in place of the methods that it names. */
  static String translate(String message) {
    String formats =
        message.replace("Json.lines()", "--format=jsonl").replace("Json.array()", "--format=json");
    return OPTION.matcher(formats).replaceAll(option -> Matcher.quoteReplacement(flagFor(option)));
  }

  private static String flagFor(MatchResult option) {
    if (option.group(4) != null) {
      return flag(option.group(4));
    }
    String name = option.group(2);
    String renamed = RENAMED.get("with" + Objects.toString(option.group(1), "") + name);
    if (renamed != null) {
      return renamed;
    }
    return getters().anyMatch(getter -> getter.getName().equals("get" + name))
        ? flag(name) + (option.group(3) == null ? "" : "=" + option.group(3))
        : option.group();
  }
}
