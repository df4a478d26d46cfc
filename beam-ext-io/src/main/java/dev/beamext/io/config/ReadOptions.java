package dev.beamext.io.config;

import org.apache.beam.sdk.options.Description;
import org.apache.beam.sdk.options.PipelineOptions;
import org.jspecify.annotations.Nullable;

/** A read as pipeline options. {@link ConfiguredRead} turns them into the read. */
public interface ReadOptions extends PipelineOptions {
  /** The file, folder or pattern to read. */
  @Description("The file, folder or pattern to read.")
  @Nullable String getInput();

  /** See {@link #getInput}. */
  void setInput(@Nullable String value);

  /** csv, jsonl, json, log, fixed, xml or xlsx. By default the extension tells. */
  @Description("csv, jsonl, json, log, fixed, xml or xlsx. By default the extension tells.")
  @Nullable String getFormat();

  /** See {@link #getFormat}. */
  void setFormat(@Nullable String value);

  /** name:TYPE,... By default it is inferred. */
  @Description("name:TYPE,... By default it is inferred.")
  @Nullable String getSchema();

  /** See {@link #getSchema}. */
  void setSchema(@Nullable String value);

  /** False infers only names, and leaves every value as text. */
  @Description("False infers only names, and leaves every value as text.")
  @Nullable Boolean getInferTypes();

  /** See {@link #getInferTypes}. */
  void setInferTypes(@Nullable Boolean value);

  /** csv: the text between cells; tab or \\t for a tab. By default each file tells. */
  @Description("csv: the text between cells; tab or \\t for a tab. By default each file tells.")
  @Nullable String getDelimiter();

  /** See {@link #getDelimiter}. */
  void setDelimiter(@Nullable String value);

  /** csv: the quote character, or none. */
  @Description("csv: the quote character, or none.")
  @Nullable String getQuote();

  /** See {@link #getQuote}. */
  void setQuote(@Nullable String value);

  /** csv: the escape character. */
  @Description("csv: the escape character.")
  @Nullable String getEscape();

  /** See {@link #getEscape}. */
  void setEscape(@Nullable String value);

  /** csv: the character that starts a comment line. */
  @Description("csv: the character that starts a comment line.")
  @Nullable String getComment();

  /** See {@link #getComment}. */
  void setComment(@Nullable String value);

  /** csv: the text of a null cell. */
  @Description("csv: the text of a null cell.")
  @Nullable String getNullText();

  /** See {@link #getNullText}. */
  void setNullText(@Nullable String value);

  /** The charset of the files; UTF-8 by default. */
  @Description("The charset of the files; UTF-8 by default.")
  @Nullable String getCharset();

  /** See {@link #getCharset}. */
  void setCharset(@Nullable String value);

  /** How many lines stand above the header or the first record. */
  @Description("How many lines stand above the header or the first record.")
  @Nullable Integer getSkipLines();

  /** See {@link #getSkipLines}. */
  void setSkipLines(@Nullable Integer value);

  /** How many trailer lines end each file. */
  @Description("How many trailer lines end each file.")
  @Nullable Integer getSkipFooter();

  /** See {@link #getSkipFooter}. */
  void setSkipFooter(@Nullable Integer value);

  /** csv, xlsx: false if the files have no header. */
  @Description("csv, xlsx: false if the files have no header.")
  @Nullable Boolean getHeader();

  /** See {@link #getHeader}. */
  void setHeader(@Nullable Boolean value);

  /** log: a regex that matches at the start of an entry. */
  @Description("log: a regex that matches at the start of an entry.")
  @Nullable String getRecordStart();

  /** See {@link #getRecordStart}. */
  void setRecordStart(@Nullable String value);

  /** fixed: name:width,... in characters. */
  @Description("fixed: name:width,... in characters.")
  @Nullable String getLayout();

  /** See {@link #getLayout}. */
  void setLayout(@Nullable String value);

  /** xml: the local name of the record element. */
  @Description("xml: the local name of the record element.")
  @Nullable String getRecord();

  /** See {@link #getRecord}. */
  void setRecord(@Nullable String value);

  /** xlsx: the name of the sheet; the first by default. */
  @Description("xlsx: the name of the sheet; the first by default.")
  @Nullable String getSheet();

  /** See {@link #getSheet}. */
  void setSheet(@Nullable String value);

  /** json: a JSON Pointer to the array of records. */
  @Description("json: a JSON Pointer to the array of records.")
  @Nullable String getPointer();

  /** See {@link #getPointer}. */
  void setPointer(@Nullable String value);

  /** A java.time pattern for dates and times, such as dd/MM/yyyy. */
  @Description("A java.time pattern for dates and times, such as dd/MM/yyyy.")
  @Nullable String getDateFormat();

  /** See {@link #getDateFormat}. */
  void setDateFormat(@Nullable String value);

  /** True if numbers are written as 1.234,5; false if as 1,234.5. */
  @Description("True if numbers are written as 1.234,5; false if as 1,234.5.")
  @Nullable Boolean getDecimalComma();

  /** See {@link #getDecimalComma}. */
  void setDecimalComma(@Nullable Boolean value);

  /** The zone of times that state none; UTC by default. */
  @Description("The zone of times that state none; UTC by default.")
  @Nullable String getTimeZone();

  /** See {@link #getTimeZone}. */
  void setTimeZone(@Nullable String value);

  /** What a number in a time column counts: seconds, milliseconds and so on. */
  @Description("What a number in a time column counts: seconds, milliseconds and so on.")
  @Nullable String getEpochUnit();

  /** See {@link #getEpochUnit}. */
  void setEpochUnit(@Nullable String value);

  /** name,... The columns that a file may lack. */
  @Description("name,... The columns that a file may lack.")
  @Nullable String getOptionalColumns();

  /** See {@link #getOptionalColumns}. */
  void setOptionalColumns(@Nullable String value);

  /** column=name in files,... Other names of the columns. */
  @Description("column=name in files,... Other names of the columns.")
  @Nullable String getAlias();

  /** See {@link #getAlias}. */
  void setAlias(@Nullable String value);

  /** gzip, bzip2, zstd, uncompressed and so on. By default the extension tells. */
  @Description("gzip, bzip2, zstd, uncompressed and so on. By default the extension tells.")
  @Nullable String getCompression();

  /** See {@link #getCompression}. */
  void setCompression(@Nullable String value);

  /** The longest record; 16 MiB by default. */
  @Description("The longest record; 16 MiB by default.")
  @Nullable Integer getMaxRecordBytes();

  /** See {@link #getMaxRecordBytes}. */
  void setMaxRecordBytes(@Nullable Integer value);
}
