package dev.beamext.io.spi;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a {@link RowFormat} puts one file's records, one at a time. */
public interface Columns extends Fields {
  /** The most columns that a file may have. */
  int MAX_COLUMNS = 100_000;

  /** How deep objects and lists may be nested in a record. */
  int MAX_DEPTH = 100;

  /** How many of the schema's columns these names match: evidence of which row is a header. */
  int countMatches(List<String> names);

  /**
   * Matches a header to the schema, once for the file. Names are stripped; a blank one becomes
   * {@code column_N} and a repeated one gains {@code _2}, {@code _3} and so on.
   *
   * @return for each name its cell, or null if the read does not want it
   * @throws UnreadableFileException if the schema has a column that the header lacks
   */
  @Nullable Cell[] bind(List<String> header) throws IOException;

  /**
   * Like {@link #bind}, for a file without a header whose rows seem to have {@code count} cells.
   * They are named {@code column_N}; a schema with other names takes them in its own order, and its
   * size is then the result's length.
   */
  @Nullable Cell[] bindByPosition(int count) throws IOException;

  /**
   * Says that the file looks as if it was saved where the comma is the decimal mark, as one with
   * semicolons does. {@code 1.234} is then refused unless other numbers show what it means.
   */
  void suspectDecimalComma();

  /**
   * Marks the current record as bad, in place of any bad value found in it so far. Unlike a {@link
   * MalformedRecordException} it lets the reader go on to the record's end.
   */
  void reject(@Nullable String column, String reason);

  /**
   * Says that a value has no cell, as an XML attribute of an element that is read as a number. A
   * schema that the user gave may leave values out; under an inferred one the record is bad.
   */
  default void leaveOut(String name) {}

  /** Forgets the current record's cells and faults, so that it can be skipped or read again. */
  void clear();
}
