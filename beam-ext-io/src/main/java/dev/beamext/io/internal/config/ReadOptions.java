package dev.beamext.io.internal.config;

import org.apache.beam.sdk.options.Description;
import org.apache.beam.sdk.options.PipelineOptions;
import org.jspecify.annotations.Nullable;

/** A read as pipeline options. {@link ConfiguredRead} turns them into the read. */
public interface ReadOptions extends PipelineOptions {
  @Description("The file, folder or pattern to read.")
  @Nullable String getInput();

  void setInput(@Nullable String value);

  @Description("csv, jsonl, json, log, fixed, xml or xlsx. By default the extension tells.")
  @Nullable String getFormat();

  void setFormat(@Nullable String value);

  @Description("name:TYPE,... By default it is inferred.")
  @Nullable String getSchema();

  void setSchema(@Nullable String value);

  @Description("False infers only names, and leaves every value as text.")
  @Nullable Boolean getInferTypes();

  void setInferTypes(@Nullable Boolean value);

  @Description("csv: the text between cells; tab or \\t for a tab. By default each file tells.")
  @Nullable String getDelimiter();

  void setDelimiter(@Nullable String value);

  @Description("csv: the quote character, or none.")
  @Nullable String getQuote();

  void setQuote(@Nullable String value);

  @Description("csv: the escape character.")
  @Nullable String getEscape();

  void setEscape(@Nullable String value);

  @Description("csv: the character that starts a comment line.")
  @Nullable String getComment();

  void setComment(@Nullable String value);

  @Description("csv: the text of a null cell.")
  @Nullable String getNullText();

  void setNullText(@Nullable String value);

  @Description("The charset of the files; UTF-8 by default.")
  @Nullable String getCharset();

  void setCharset(@Nullable String value);

  @Description("How many lines stand above the header or the first record.")
  @Nullable Integer getSkipLines();

  void setSkipLines(@Nullable Integer value);

  @Description("How many trailer lines end each file.")
  @Nullable Integer getSkipFooter();

  void setSkipFooter(@Nullable Integer value);

  @Description("csv, xlsx: false if the files have no header.")
  @Nullable Boolean getHeader();

  void setHeader(@Nullable Boolean value);

  @Description("log: a regex that matches at the start of an entry.")
  @Nullable String getRecordStart();

  void setRecordStart(@Nullable String value);

  @Description("fixed: name:width,... in characters.")
  @Nullable String getLayout();

  void setLayout(@Nullable String value);

  @Description("fixed: false if each record follows the last at once, with no line break.")
  @Nullable Boolean getLineBreaks();

  void setLineBreaks(@Nullable Boolean value);

  @Description("xml: the local name of the record element.")
  @Nullable String getRecord();

  void setRecord(@Nullable String value);

  @Description("xml: false if a file may have other elements but no record.")
  @Nullable Boolean getRequireRecords();

  void setRequireRecords(@Nullable Boolean value);

  @Description("xlsx: the name of the sheet; the first by default.")
  @Nullable String getSheet();

  void setSheet(@Nullable String value);

  @Description("json: a JSON Pointer to the array of records.")
  @Nullable String getPointer();

  void setPointer(@Nullable String value);

  @Description("A java.time pattern for dates and times, such as dd/MM/yyyy.")
  @Nullable String getDateFormat();

  void setDateFormat(@Nullable String value);

  @Description("True if numbers are written as 1.234,5; false if as 1,234.5.")
  @Nullable Boolean getDecimalComma();

  void setDecimalComma(@Nullable Boolean value);

  @Description("The zone of times that state none; UTC by default.")
  @Nullable String getTimeZone();

  void setTimeZone(@Nullable String value);

  @Description("What a number in a time column counts: seconds, milliseconds and so on.")
  @Nullable String getEpochUnit();

  void setEpochUnit(@Nullable String value);

  @Description("name,... The columns that a file may lack.")
  @Nullable String getOptionalColumns();

  void setOptionalColumns(@Nullable String value);

  @Description("column=name in files,... Other names of the columns.")
  @Nullable String getAlias();

  void setAlias(@Nullable String value);

  @Description("gzip, bzip2, zstd, uncompressed and so on. By default the extension tells.")
  @Nullable String getCompression();

  void setCompression(@Nullable String value);

  @Description("The longest record; 16 MiB by default.")
  @Nullable Integer getMaxRecordBytes();

  void setMaxRecordBytes(@Nullable Integer value);
}
