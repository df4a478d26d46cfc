package dev.beamext.io.internal.spelling;

import java.time.DateTimeException;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The patterns of {@code withDateFormat}. */
public final class DateFormats {
  private final List<DateTimeFormatter> formatters = new ArrayList<>();
  private boolean dayFirst;
  private boolean monthFirst;

  /** Throws {@code IllegalArgumentException} for a pattern that is not one. */
  public DateFormats(List<String> patterns) {
    for (String pattern : patterns) {
      String letters = pattern.replaceAll("'[^']*'|[^A-Za-z]", "");
      if (letters.contains("Y")
          || (letters.contains("h") && !letters.contains("a"))
          || (letters.contains("d") && !letters.matches(".*[ML].*"))) {
        throw new IllegalArgumentException(
            "In the date format \""
                + pattern
                + "\", write y for the year, M for the month, H for the hour and m for the minute");
      }
      formatters.add(
          new DateTimeFormatterBuilder()
              .parseCaseInsensitive()
              .appendPattern(pattern)
              .parseDefaulting(ChronoField.ERA, 1)
              .toFormatter(Locale.ENGLISH)
              .withResolverStyle(ResolverStyle.STRICT));
      dayFirst |= letters.matches("d+M{1,2}[yu].*");
      monthFirst |= letters.matches("M{1,2}d+[yu].*");
    }
  }

  public boolean isEmpty() {
    return formatters.isEmpty();
  }

  /** Whether the patterns put the day before the month; null if they do not settle that. */
  public @Nullable Boolean dayFirst() {
    return dayFirst == monthFirst ? null : dayFirst;
  }

  /** Fills {@code parts} by the first pattern that fits, and returns whether one does. */
  public boolean read(String text, TimeParts parts) {
    for (int i = 0; i < formatters.size(); i++) {
      try {
        TemporalAccessor parsed = formatters.get(i).parse(text);
        parts.set(parsed);
        // A pattern such as yyyy-MM resolves to nothing whole.
        if (parts.hasDate || parts.nanoOfDay != TimeParts.NO_TIME) {
          return true;
        }
      } catch (DateTimeException e) {
        parts.clear();
      }
    }
    return false;
  }
}
