package dev.beamext.io.internal.config;

import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.internal.files.FileSelection;
import dev.beamext.io.internal.files.Listing;
import dev.beamext.io.spi.RowFormat;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import org.apache.beam.sdk.io.Compression;
import org.apache.beam.sdk.options.ValueProvider.StaticValueProvider;
import org.apache.beam.sdk.values.Row;
import org.jspecify.annotations.Nullable;

/** The read that some {@link ReadOptions} describe. */
public final class ConfiguredRead {
  private final ReadOptions options;
  private final String input;
  private final RowFormat format;
  private @Nullable Listing listing;

  /** Throws {@code IllegalArgumentException} for options that describe no read. */
  public ConfiguredRead(ReadOptions options) {
    String given = options.getInput();
    if (given == null || given.isEmpty()) {
      throw new IllegalArgumentException("Name the files to read with the option input.");
    }
    this.options = options;
    this.input = given;
    this.format = FormatChoice.of(options, this::listing);
  }

  /** The stored size of the files. */
  public long totalBytes() {
    return listing().totalBytes();
  }

  /** Listing a large bucket is slow, so it happens only on demand, and once. */
  private Listing listing() {
    try {
      if (listing == null) {
        listing =
            FileSelection.defaults().toBuilder()
                .pattern(StaticValueProvider.of(input))
                .build()
                .list();
      }
      return listing;
    } catch (FileNotFoundException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  /** The format, with its options. */
  public RowFormat format() {
    return format;
  }

  /** Reads rows of the given schema, or of an inferred one. */
  public FormatIO.Read<Row> rows() {
    String schema = options.getSchema();
    FormatIO.Read<Row> read =
        schema == null
            ? FormatIO.readRows(format)
            : FormatIO.readRows(format, SchemaText.parse(schema));
    read = with(read, options.getInferTypes(), (r, types) -> types ? r : r.withoutTypeInference());
    read = with(read, options.getDateFormat(), FormatIO.Read::withDateFormat);
    read =
        with(
            read,
            options.getDecimalComma(),
            (r, comma) -> comma ? r.withDecimalComma() : r.withDecimalPoint());
    read = with(read, options.getTimeZone(), (r, zone) -> r.withZone(zone(zone)));
    read =
        with(
            read,
            options.getEpochUnit(),
            (r, unit) -> r.withEpochUnit(constant(TimeUnit.class, unit)));
    read =
        with(
            read,
            options.getOptionalColumns(),
            (r, names) -> r.withOptionalColumns(split(names, ",")));
    return files(with(read, options.getAlias(), ConfiguredRead::withAliases));
  }

  /** Points any read at the files, with the options that are not about columns. */
  public <T> FormatIO.Read<T> files(FormatIO.Read<T> any) {
    FormatIO.Read<T> read =
        with(any.from(input), options.getMaxRecordBytes(), FormatIO.Read::withMaxRecordBytes);
    return with(
        read,
        options.getCompression(),
        (r, name) -> r.withCompression(constant(Compression.class, name)));
  }

  private static <T, V> FormatIO.Read<T> with(
      FormatIO.Read<T> read,
      @Nullable V value,
      BiFunction<FormatIO.Read<T>, V, FormatIO.Read<T>> option) {
    return value == null ? read : option.apply(read, value);
  }

  private static FormatIO.Read<Row> withAliases(FormatIO.Read<Row> given, String aliases) {
    FormatIO.Read<Row> read = given;
    for (String alias : split(aliases, ",")) {
      String[] names = split(alias, "=");
      if (names.length != 2) {
        throw new IllegalArgumentException(
            "Write an alias as column=name in files, not \"" + alias + "\".");
      }
      read = read.withAlias(names[0], names[1]);
    }
    return read;
  }

  private static String[] split(String list, String mark) {
    return list.strip().split("\\s*" + mark + "\\s*", -1);
  }

  private static ZoneId zone(String name) {
    try {
      return ZoneId.of(name);
    } catch (DateTimeException e) {
      throw new IllegalArgumentException(
          "There is no time zone " + name + "; write it as Europe/Paris or +01:00.", e);
    }
  }

  private static <E extends Enum<E>> E constant(Class<E> type, String name) {
    return Arrays.stream(type.getEnumConstants())
        .filter(constant -> constant.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () -> new IllegalArgumentException(name + " is none of " + EnumSet.allOf(type) + "."));
  }
}
