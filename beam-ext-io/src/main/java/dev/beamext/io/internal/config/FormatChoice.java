package dev.beamext.io.internal.config;

import dev.beamext.io.formats.Csv;
import dev.beamext.io.formats.FixedWidth;
import dev.beamext.io.formats.Json;
import dev.beamext.io.formats.Logs;
import dev.beamext.io.formats.Xlsx;
import dev.beamext.io.formats.Xml;
import dev.beamext.io.internal.files.Listing;
import dev.beamext.io.internal.files.SourceFile;
import dev.beamext.io.spi.RowFormat;
import java.nio.charset.Charset;
import java.nio.charset.IllegalCharsetNameException;
import java.nio.charset.UnsupportedCharsetException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The one mapping from a format's name and options to the format. */
final class FormatChoice {
  private static final Pattern WRAPPER =
      Pattern.compile(
          "(\\.(gz|gzip|bgz|bz2|zst|zstd|xz|deflate|snappy|lzo|lzo_deflate|zip|tar|tgz|\\d+)|-\\d{5}-of-\\d{5})+$");
  private static final Map<String, String> BY_EXTENSION =
      Map.ofEntries(
          Map.entry("csv", "csv"),
          Map.entry("tsv", "csv"),
          Map.entry("tab", "csv"),
          Map.entry("psv", "csv"),
          Map.entry("jsonl", "jsonl"),
          Map.entry("ndjson", "jsonl"),
          Map.entry("json", "json"),
          Map.entry("log", "log"),
          Map.entry("xml", "xml"),
          Map.entry("xlsx", "xlsx"),
          Map.entry("xlsm", "xlsx"),
          Map.entry("xls", "xlsx"));

  private final ReadOptions options;

  /** The format options that are set and that the format has not yet taken. */
  private final Map<String, Object> unused = new TreeMap<>();

  private FormatChoice(ReadOptions options) {
    this.options = options;
    offer("delimiter", options.getDelimiter());
    offer("quote", options.getQuote());
    offer("escape", options.getEscape());
    offer("comment", options.getComment());
    offer("nullText", options.getNullText());
    offer("charset", options.getCharset());
    offer("skipLines", options.getSkipLines());
    offer("skipFooter", options.getSkipFooter());
    offer("header", options.getHeader());
    offer("recordStart", options.getRecordStart());
    offer("layout", options.getLayout());
    offer("lineBreaks", options.getLineBreaks());
    offer("record", options.getRecord());
    offer("requireRecords", options.getRequireRecords());
    offer("sheet", options.getSheet());
    offer("pointer", options.getPointer());
  }

  private void offer(String name, @Nullable Object value) {
    if (value != null) {
      unused.put(name, value);
    }
  }

  static RowFormat of(ReadOptions options, Supplier<Listing> listing) {
    FormatChoice choice = new FormatChoice(options);
    String name = choice.name(listing);
    RowFormat format = choice.create(name);
    if (!choice.unused.isEmpty()) {
      throw new IllegalArgumentException(
          "The format "
              + name
              + " has no option "
              + String.join(" or ", choice.unused.keySet())
              + ".");
    }
    return format;
  }

  private String name(Supplier<Listing> listing) {
    String given = options.getFormat();
    if (given != null) {
      return given.toLowerCase(Locale.ROOT);
    }
    Set<String> names = new TreeSet<>();
    for (SourceFile file : listing.get().files()) {
      String bare = WRAPPER.matcher(file.name().toLowerCase(Locale.ROOT)).replaceFirst("");
      String name = BY_EXTENSION.get(bare.substring(bare.lastIndexOf('.') + 1));
      if (name == null) {
        throw new IllegalArgumentException(
            "The name of " + file.name() + " does not tell its format; set the option format.");
      }
      names.add(name);
    }
    if (names.size() > 1) {
      throw new IllegalArgumentException(
          options.getInput()
              + " matches files of several formats, "
              + names
              + "; narrow it to one.");
    }
    return names.iterator().next();
  }

  private RowFormat create(String name) {
    switch (name) {
      case "csv":
      case "tsv":
        return csv();
      case "jsonl":
        return charset(Json.lines(), Json::withCharset);
      case "json":
        return text(charset(Json.array(), Json::withCharset), "pointer", Json::withPointer);
      case "xml":
        Xml xml = charset(Xml.records(required("record", name)), Xml::withCharset);
        return isOff("requireRecords") ? xml.withOptionalRecords() : xml;
      case "xlsx":
        Xlsx xlsx = text(Xlsx.format(), "sheet", Xlsx::withSheet);
        xlsx =
            count(
                count(xlsx, "skipLines", Xlsx::withSkipLines), "skipFooter", Xlsx::withSkipFooter);
        return isOff("header") ? xlsx.withoutHeader() : xlsx;
      case "log":
        Logs logs = charset(Logs.startingWith(required("recordStart", name)), Logs::withCharset);
        return count(logs, "skipLines", Logs::withSkipLines);
      case "fixed":
        FixedWidth fixed =
            charset(FixedWidth.of(required("layout", name)), FixedWidth::withCharset);
        fixed = isOff("lineBreaks") ? fixed.withoutLineBreaks() : fixed;
        return count(
            count(fixed, "skipLines", FixedWidth::withSkipLines),
            "skipFooter",
            FixedWidth::withSkipFooter);
      default:
        throw new IllegalArgumentException(
            "There is no format " + name + "; take csv, jsonl, json, log, fixed, xml or xlsx.");
    }
  }

  private Csv csv() {
    Csv csv = Csv.format();
    csv =
        text(
            csv,
            "delimiter",
            (f, text) -> f.withDelimiter(Set.of("tab", "\\t").contains(text) ? "\t" : text));
    csv =
        text(
            csv,
            "quote",
            (f, text) ->
                Set.of("", "none").contains(text) ? f.withoutQuote() : f.withQuote(one(text)));
    csv = text(csv, "escape", (f, text) -> f.withEscape(one(text)));
    csv = text(csv, "comment", (f, text) -> f.withComment(one(text)));
    csv = text(csv, "nullText", Csv::withNullText);
    csv = charset(csv, Csv::withCharset);
    csv = count(csv, "skipLines", Csv::withSkipLines);
    csv = count(csv, "skipFooter", Csv::withSkipFooter);
    return isOff("header") ? csv.withoutHeader() : csv;
  }

  private String required(String option, String format) {
    String value = (String) unused.remove(option);
    if (value == null) {
      throw new IllegalArgumentException(
          "The format " + format + " needs the option " + option + ".");
    }
    return value;
  }

  private <F> F text(F format, String option, BiFunction<F, String, F> with) {
    String value = (String) unused.remove(option);
    return value == null ? format : with.apply(format, value);
  }

  private <F> F count(F format, String option, BiFunction<F, Integer, F> with) {
    Integer value = (Integer) unused.remove(option);
    return value == null ? format : with.apply(format, value);
  }

  private <F> F charset(F format, BiFunction<F, Charset, F> with) {
    try {
      return text(format, "charset", (f, name) -> with.apply(f, Charset.forName(name)));
    } catch (IllegalCharsetNameException | UnsupportedCharsetException e) {
      throw new IllegalArgumentException("There is no charset " + e.getMessage() + ".", e);
    }
  }

  private boolean isOff(String option) {
    return Objects.equals(unused.remove(option), false);
  }

  private static char one(String text) {
    if (text.length() != 1) {
      throw new IllegalArgumentException(
          "A quote, escape or comment is one character, not \"" + text + "\".");
    }
    return text.charAt(0);
  }
}
