package dev.beamext.transforms;

import java.util.Objects;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.display.DisplayData;

/**
 * Splits each string on a literal delimiter and emits the pieces.
 *
 * <pre>{@code
 * PCollection<String> words = lines.apply(ParDo.of(new SplitWords(",")));
 * }</pre>
 *
 * <p>As with Python's {@code str.split(delimiter)}, matches are taken from left to right and empty
 * pieces are kept: {@code a,,b,} gives four pieces and the empty string gives one. The delimiter is
 * never a regular expression, and quotes have no meaning.
 */
public final class SplitWords extends DoFn<String, String> {
  private static final long serialVersionUID = 1L;

  private final String delimiter;
  private final boolean trim;
  private final boolean omitEmpty;

  /** Splits on commas. */
  public SplitWords() {
    this(",");
  }

  /**
   * Splits on {@code delimiter}, which may have any length but zero.
   *
   * @throws IllegalArgumentException if the delimiter is empty
   */
  public SplitWords(String delimiter) {
    this(delimiter, false, false);
  }

  private SplitWords(String delimiter, boolean trim, boolean omitEmpty) {
    if (Objects.requireNonNull(delimiter, "delimiter").isEmpty()) {
      throw new IllegalArgumentException("The delimiter must not be empty.");
    }
    this.delimiter = delimiter;
    this.trim = trim;
    this.omitEmpty = omitEmpty;
  }

  /** Returns a copy that applies {@link String#strip} to each piece. */
  public SplitWords trimmed() {
    return new SplitWords(delimiter, true, omitEmpty);
  }

  /** Returns a copy that drops the pieces that are empty after any trimming. */
  public SplitWords omittingEmpty() {
    return new SplitWords(delimiter, trim, true);
  }

  /** Called by the runner for each element. */
  @ProcessElement
  public void process(ProcessContext context) {
    // A ProcessContext, because an OutputReceiver fills in an OutputBuilder for every piece.
    String text = context.element();
    int start = 0;
    int end;
    while ((end = nextDelimiter(text, start)) >= 0) {
      emit(text.substring(start, end), context);
      start = end + delimiter.length();
    }
    emit(text.substring(start), context);
  }

  private int nextDelimiter(String text, int from) {
    return delimiter.length() == 1
        ? text.indexOf(delimiter.charAt(0), from)
        : text.indexOf(delimiter, from);
  }

  private void emit(String piece, ProcessContext context) {
    String word = trim ? piece.strip() : piece;
    if (!(omitEmpty && word.isEmpty())) {
      context.output(word);
    }
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder
        .add(DisplayData.item("delimiter", delimiter).withLabel("Delimiter"))
        .addIfNotDefault(DisplayData.item("trimmed", trim).withLabel("Trims pieces"), false)
        .addIfNotDefault(
            DisplayData.item("omittingEmpty", omitEmpty).withLabel("Drops empty pieces"), false);
  }
}
