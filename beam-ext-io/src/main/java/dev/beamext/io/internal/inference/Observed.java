package dev.beamext.io.internal.inference;

import dev.beamext.io.internal.columns.ColumnOptions;
import dev.beamext.io.internal.spelling.Blanks;
import dev.beamext.io.spi.Cell;
import dev.beamext.io.spi.Fields;
import java.time.temporal.Temporal;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.jspecify.annotations.Nullable;

/** A column, or a place within one, and what the sample has shown of it. */
final class Observed extends Cell implements Fields {
  /** The field for the text of an element that has attributes or children too. */
  private static final String OWN_TEXT = "#text";

  private final Sample sample;
  final Map<String, Observed> fields = new LinkedHashMap<>();
  private @Nullable Observed element;

  /** The kinds seen in files that are done. */
  private int kinds;

  /** Those seen in this file, by each decimal mark, and those of the record in hand. */
  private int withPoint;

  private int withComma;
  private int pendingPoint;
  private int pendingComma;

  /** Whether the file's first record has text here. That counts only once the file is done. */
  private boolean startsWithText;

  private boolean startsWithValue;

  /** Counts the objects that this has been set to, so that a name within one is seen to repeat. */
  private long object;

  private long lastNamedIn = -1;
  private boolean repeats;

  /** Whether a good record or a header has this. */
  boolean exists;

  boolean underHeader;

  /** Whether only blank cells of headers stand for this. */
  boolean unnamed;

  Observed(Sample sample) {
    super(Shape.ANY);
    this.sample = sample;
  }

  Observed field(String name) {
    return fields.computeIfAbsent(name, unused -> sample.newColumn());
  }

  @Override
  public Cell cell(String name) {
    Observed field = field(name);
    field.repeats |= field.lastNamedIn == object;
    field.lastNamedIn = object;
    field.see(0, 0);
    return field;
  }

  private void see(int byPoint, int byComma) {
    sample.touched.add(this);
    pendingPoint |= byPoint;
    pendingComma |= byComma;
  }

  private void see(int kind) {
    see(kind, kind);
  }

  void endRecord(boolean good, boolean first) {
    if (good && first && underHeader && Kind.TEXT.in(pendingPoint & pendingComma)) {
      startsWithText = true;
    } else if (good) {
      startsWithValue |= first && (pendingPoint & ~Kind.MISSING.bit) != 0;
      exists = true;
      withPoint |= pendingPoint;
      withComma |= pendingComma;
    }
    pendingPoint = 0;
    pendingComma = 0;
  }

  /** Positive if this file's values are numbers only with a decimal comma; negative for a point. */
  int leaning() {
    return (isNumber(withComma) ? 1 : 0) - (isNumber(withPoint) ? 1 : 0);
  }

  private static boolean isNumber(int seen) {
    return Kind.CLEAR_NUMBER.in(seen) && !Kind.TEXT.in(seen);
  }

  /** Whether this file's values, but for text in its first record, have a type. */
  boolean isTyped() {
    return (withPoint & ~Kind.MISSING.bit) != 0 && !Kind.TEXT.in(withPoint & withComma);
  }

  boolean startsWithValue() {
    return startsWithValue;
  }

  /** {@code units} says that the first record is no data, and so makes no typed column text. */
  void endFile(boolean comma, boolean units) {
    kinds |= startsWithText && !(units && isTyped()) ? Kind.TEXT.bit : 0;
    kinds |= comma ? withComma : withPoint;
    startsWithText = false;
    startsWithValue = false;
    withPoint = 0;
    withComma = 0;
  }

  @Override
  public void setText(byte[] bytes, int from, int to) {
    if (!isSettledAsText()) {
      // Invalid bytes make text, and the read then reports them.
      setText(new String(bytes, from, to - from, sample.input().charset()));
    }
  }

  private boolean isSettledAsText() {
    return Kind.TEXT.in(kinds | (withPoint & withComma));
  }

  @Override
  public void setText(String text) {
    String stripped = Blanks.strip(text);
    if (underHeader && Blanks.labelsTotals(stripped)) {
      // It must not turn a column of ids into text; the read then names the row.
      see(Kind.MISSING.bit);
    } else if (sample.takesTextAsIs || isSettledAsText()) {
      see(Kind.TEXT.bit);
    } else if (Blanks.isNull(stripped)) {
      see(stripped.isEmpty() ? 0 : Kind.MISSING.bit);
    } else {
      seeSpelled(stripped);
    }
  }

  private void seeSpelled(String text) {
    int formatted = sample.classifier.ofFormatted(text);
    int byPoint = Classifier.ofNumber(text, '.');
    boolean marked = text.indexOf('.') >= 0 || text.indexOf(',') >= 0;
    int byComma = marked ? Classifier.ofNumber(text, ',') : byPoint;
    if (formatted != 0) {
      see(formatted);
    } else if (byPoint == 0 && byComma == 0) {
      see(sample.classifier.ofOther(text));
    } else {
      see(byPoint == 0 ? Kind.TEXT.bit : byPoint, byComma == 0 ? Kind.TEXT.bit : byComma);
    }
  }

  @Override
  public void setNumber(String literal) {
    see(Classifier.ofLiteral(literal));
  }

  @Override
  public void setBoolean(boolean value) {
    see(Kind.BOOLEAN.bit);
  }

  @Override
  public void setTime(Temporal value) {
    see(sample.classifier.ofTime(value));
  }

  @Override
  public void setNull() {}

  @Override
  public Fields setObject() {
    object++;
    see(Kind.OBJECT.bit);
    return this;
  }

  @Override
  public void setList() {
    see(Kind.LIST.bit);
  }

  @Override
  public Cell addElement() {
    setList();
    if (element == null) {
      element = sample.newColumn();
    }
    return element;
  }

  /** The fields that the sample has shown, all nullable. */
  Schema schema(ColumnOptions options) {
    Schema.Builder schema = Schema.builder();
    fields.forEach(
        (name, field) -> {
          // A delimiter at the end of each line makes no column.
          boolean padding = field.unnamed && field.kinds == 0 && options.infersTypes();
          if (field.exists && !padding) {
            schema.addField(name, field.type(options));
          }
        });
    return schema.build();
  }

  private FieldType type(ColumnOptions options) {
    FieldType one = singleType(options).withNullable(true);
    return repeats && !Kind.LIST.in(kinds) ? FieldType.array(one).withNullable(true) : one;
  }

  private void moveTextInside() {
    if (kinds != Kind.OBJECT.bit) {
      Observed text = field(OWN_TEXT);
      text.exists = true;
      text.kinds |= kinds & ~Kind.OBJECT.bit;
      kinds = Kind.OBJECT.bit;
    }
  }

  private FieldType singleType(ColumnOptions options) {
    if (kinds == Kind.LIST.bit) {
      return FieldType.array(
          element == null ? FieldType.STRING.withNullable(true) : element.type(options));
    }
    // Where all values are text, as in XML, a bare one is the own text of an object.
    if (!sample.marksTypes && Kind.OBJECT.in(kinds) && !Kind.LIST.in(kinds)) {
      moveTextInside();
    }
    if (kinds == Kind.OBJECT.bit) {
      Schema schema = schema(options);
      return schema.getFieldCount() == 0 ? FieldType.STRING : FieldType.row(schema);
    }
    return options.infersTypes() ? Kind.typeOf(kinds, options.zone() != null) : FieldType.STRING;
  }
}
