package dev.beamext.io.formats;

import com.google.auto.value.AutoValue;
import dev.beamext.io.formats.internal.xml.XmlRecords;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RecordReader;
import dev.beamext.io.spi.RowFormat;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.transforms.display.HasDisplayData;
import org.jspecify.annotations.Nullable;

/**
 * The outermost elements of one name in XML files, which split exactly.
 *
 * <pre>{@code
 * p.apply(FormatIO.readRows(Xml.records("item"), schema).from("feeds/*.xml"));
 * }</pre>
 *
 * <p>A child element goes by its local name, an attribute by {@code @name} and an element's own
 * text by {@code #text}; a schema may leave out the {@code @} and {@code #}. No DTD is read, and no
 * entity that a file declares is expanded.
 */
@AutoValue
public abstract class Xml implements RowFormat, HasDisplayData {
  private static final long serialVersionUID = 1L;
  private static final Pattern LOCAL_NAME = Pattern.compile("[\\w.\\-\\P{ASCII}]+");

  Xml() {}

  abstract String record();

  /** Null leaves it to each file's declaration. */
  abstract @Nullable String charset();

  abstract boolean optionalRecords();

  /** The elements of this local name, in any namespace and at any depth. */
  public static Xml records(String name) {
    if (!LOCAL_NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "Name the record element without a prefix, path or brackets, not \"" + name + "\"");
    }
    return new AutoValue_Xml(name, null, false);
  }

  /** The files' charset, in place of the one they declare. A byte order mark overrules both. */
  public Xml withCharset(Charset charset) {
    return new AutoValue_Xml(record(), charset.name(), optionalRecords());
  }

  /** Lets a file have other elements but no record, which is otherwise taken for a wrong name. */
  public Xml withOptionalRecords() {
    return new AutoValue_Xml(record(), charset(), true);
  }

  /** Each record as it is written, from its start tag to its end tag. */
  public RecordFormat<String> asText() {
    return new AutoValue_Xml_AsText(this);
  }

  @Override
  public RowReader open(RecordInput in, Columns columns) throws IOException {
    return recordsOf(in).into(columns);
  }

  private XmlRecords recordsOf(RecordInput in) throws IOException {
    return XmlRecords.open(in, record(), charset(), optionalRecords());
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder
        .add(DisplayData.item("record", record()))
        .addIfNotNull(DisplayData.item("charset", charset()))
        .addIfNotDefault(DisplayData.item("optionalRecords", optionalRecords()), false);
  }

  @AutoValue
  abstract static class AsText implements RecordFormat<String>, HasDisplayData {
    private static final long serialVersionUID = 1L;

    abstract Xml xml();

    @Override
    public RecordReader<String> open(RecordInput in) throws IOException {
      return xml().recordsOf(in).asText();
    }

    @Override
    public void populateDisplayData(DisplayData.Builder builder) {
      builder.delegate(xml());
    }
  }
}
