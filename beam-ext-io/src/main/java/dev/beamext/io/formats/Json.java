package dev.beamext.io.formats;

import com.google.auto.value.AutoValue;
import dev.beamext.io.formats.internal.json.JsonFile;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RecordReader;
import dev.beamext.io.spi.RowFormat;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;
import java.nio.charset.Charset;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;

/**
 * JSON, as RFC 8259 defines it: one record on each line, or the elements of an array. Both split
 * exactly.
 *
 * <pre>{@code
 * p.apply(FormatIO.readRows(Json.lines(), schema).from("events/*.jsonl"));
 * }</pre>
 *
 * <p>An object's names match the schema's fields. An object fills a ROW or MAP and an array an
 * ARRAY; either goes into a STRING as compact JSON.
 */
@AutoValue
public abstract class Json implements RowFormat, HasDisplayData {
  private static final long serialVersionUID = 1L;

  Json() {}

  abstract boolean byLine();

  abstract String pointer();

  abstract String charset();

  /** JSON Lines: each line that is not blank is a record, and a broken one is a reject. */
  public static Json lines() {
    return new AutoValue_Json(true, "", "UTF-8");
  }

  /**
   * Each element of the top-level array is a record; any other top-level value is one itself.
   * Broken syntax fails the read.
   */
  public static Json array() {
    return new AutoValue_Json(false, "", "UTF-8");
  }

  /** Reads the array at this JSON Pointer, such as {@code /data/items}. Files are not split. */
  public Json withPointer(String pointer) {
    if (byLine()) {
      throw new IllegalArgumentException("withPointer is for Json.array(), not for Json.lines()");
    }
    if (!pointer.isEmpty() && !pointer.startsWith("/")) {
      throw new IllegalArgumentException(
          "A JSON Pointer starts with a slash, as /data/items does, but this is " + pointer);
    }
    return new AutoValue_Json(false, pointer, charset());
  }

  /** The files' charset. A byte order mark overrules it. */
  public Json withCharset(Charset charset) {
    return new AutoValue_Json(byLine(), pointer(), charset.name());
  }

  /** Each record's own text, checked to be JSON. The record may be any value. */
  public RecordFormat<String> asText() {
    return new AutoValue_Json_Text(this, false);
  }

  /** Like {@link #asText}, without the white space between tokens, and so always on one line. */
  public RecordFormat<String> asCompactText() {
    return new AutoValue_Json_Text(this, true);
  }

  @Override
  public RowReader open(RecordInput in, Columns columns) throws IOException {
    return file(in).rows(columns);
  }

  private JsonFile file(RecordInput in) throws IOException {
    in.useCharset(Charset.forName(charset()));
    return new JsonFile(in, byLine(), pointer());
  }

  @Override
  public boolean isSplittable() {
    return pointer().isEmpty();
  }

  @Override
  public boolean marksTypes() {
    return true;
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder
        .add(DisplayData.item("records", byLine() ? "lines" : "array"))
        .addIfNotDefault(DisplayData.item("pointer", pointer()), "")
        .add(DisplayData.item("charset", charset()));
  }

  @AutoValue
  abstract static class Text implements RecordFormat<String>, HasDisplayData {
    private static final long serialVersionUID = 1L;

    abstract Json json();

    abstract boolean compact();

    @Override
    public RecordReader<String> open(RecordInput in) throws IOException {
      return json().file(in).texts(compact());
    }

    @Override
    public boolean isSplittable() {
      return json().isSplittable();
    }

    @Override
    public void populateDisplayData(DisplayData.Builder builder) {
      builder.delegate(json());
      builder.add(DisplayData.item("compact", compact()));
    }
  }
}
