package dev.beamext.io.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.FixedWidth;
import dev.beamext.io.formats.TextOracles;
import java.util.List;
import java.util.Optional;

/** Fixed-width lines and records, against substrings of the decoded text. */
public final class FixedWidthFuzzer {
  private static final int[] WIDTHS = {3, 1, 10};
  private static final FixedWidth FORMAT = FixedWidth.of("a:3,b:1,c:10");
  private static final Subject LINES = subject(FORMAT);
  private static final Subject RECORDS = subject(FORMAT.withoutLineBreaks());
  private static final Subject BYTES = subject(FORMAT.withoutLineBreaks().withCharset(ISO_8859_1));

  private FixedWidthFuzzer() {}

  private static Subject subject(FixedWidth format) {
    return new Subject(FormatIO.readRows(format, SchemaText.parse("a:STRING,b:STRING,c:STRING")));
  }

  public static void fuzzerTestOneInput(FuzzedDataProvider data) throws Exception {
    Subject subject = data.pickValue(List.of(LINES, RECORDS, BYTES));
    Subject.Input input = Subject.Input.of(data);
    Optional<List<Object>> read = subject.readAndCut(input);
    String text = input.text().orElse(null);
    if (text != null && (!subject.equals(BYTES) || text.length() == input.bytes().length)) {
      Subject.assertSame(
          subject.equals(LINES)
              ? TextOracles.cells(text.lines().toList(), WIDTHS)
              : TextOracles.cellsWithoutLineBreaks(text, WIDTHS),
          TextOracles.plain(read.orElseThrow()),
          "cells");
    }
  }
}
