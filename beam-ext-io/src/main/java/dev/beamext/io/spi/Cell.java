package dev.beamext.io.spi;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.time.temporal.Temporal;

/**
 * The place for one value of the current record. A value that does not fit throws nothing: it marks
 * the record as bad, and the format reads on to the record's end.
 *
 * <p>Only the framework extends this class. It is no interface because calls to those cost more.
 */
public abstract class Cell {
  /** What a cell takes. */
  public enum Shape {
    /** Text; a format may give it a nested value in the format's own notation. */
    TEXT,
    /** A number, boolean, time or other single value that is not text. */
    SCALAR,
    /** A row or map: see {@link #setObject}. */
    OBJECT,
    /** A list: see {@link #addElement}. */
    LIST,
    /** Anything, because the schema is being inferred. */
    ANY
  }

  private final Shape shape;

  /** For the framework's own cells. */
  protected Cell(Shape shape) {
    this.shape = shape;
  }

  /** What this cell takes. */
  public final Shape shape() {
    return shape;
  }

  /**
   * Sets the value that is spelled plainly at {@code from}, and tells where it ends, which saves
   * the format a search for that. If the format's cell does not end there too, it must call a
   * setter.
   *
   * <p>A plain spelling holds only ASCII letters, digits and {@code + - . :}, and a space or comma
   * unless that is {@code stop}. The array must be padded as a {@link ByteInput}'s buffer is.
   *
   * @return the index after the value, or -1 if there is none
   */
  public int scan(byte[] bytes, int from, byte stop) {
    return -1;
  }

  /** Sets text that is in the input's {@link ByteInput#charset}, to be read as the cell's type. */
  public abstract void setText(byte[] bytes, int from, int to) throws IOException;

  /** Sets text, to be read as the cell's type. */
  public abstract void setText(String text) throws IOException;

  /** Sets a value that the file itself marks as a number, spelled as in JSON. */
  public abstract void setNumber(String literal) throws IOException;

  /** Like {@link #setNumber(String)}, from an array that is padded as for {@link #scan}. */
  public void setNumber(byte[] bytes, int from, int to) throws IOException {
    setNumber(new String(bytes, from, to - from, US_ASCII));
  }

  /** Sets a value that the file itself marks as a boolean. */
  public abstract void setBoolean(boolean value) throws IOException;

  /** Sets a {@code LocalDate}, {@code LocalTime} or {@code LocalDateTime}. */
  public abstract void setTime(Temporal value) throws IOException;

  /** Sets no value. */
  public abstract void setNull();

  /** Sets an empty object, and returns its fields, which last until this cell is set again. */
  public abstract Fields setObject();

  /** Sets an empty list. */
  public abstract void setList();

  /** Appends null to this cell's list, starting one if need be, and returns that element's cell. */
  public abstract Cell addElement();
}
