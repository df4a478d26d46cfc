package dev.beamext.io.internal.columns;

import static java.util.Objects.requireNonNull;

import dev.beamext.io.internal.ranges.RangeReader;
import dev.beamext.io.internal.spelling.DateFormats;
import dev.beamext.io.internal.spelling.NumberSpelling;
import dev.beamext.io.internal.spelling.TimeParts;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A file's decimal mark and its order of day and month. When a value first needs one, a survey of
 * the file's head settles it, so every range of the file comes to the same answer.
 */
final class Conventions {
  /** Reads the file again from its start, casting the survey's votes. */
  interface Surveyor {
    RangeReader open(Survey survey) throws IOException;
  }

  private enum Mark {
    POINT,
    COMMA,
    /** No evidence, and no reason to doubt that 1.234 is what it seems. */
    PLAIN,
    UNSURE
  }

  private final ColumnOptions options;
  private final @Nullable Surveyor surveyor;

  /** Not null if this reading is itself a survey. */
  private final @Nullable Survey casting;

  final DateFormats dateFormats;
  boolean commaSuspected;

  /** Why the last value was refused, as a sentence that follows the message. */
  String advice = "";

  private @Nullable Mark mark;
  private Survey.@Nullable Votes marks;
  private Survey.@Nullable Votes orders;

  Conventions(ColumnOptions options, Surveyor surveyor) {
    this(options, surveyor, null);
  }

  Conventions(ColumnOptions options, Survey casting) {
    this(options, null, casting);
  }

  private Conventions(
      ColumnOptions options, @Nullable Surveyor surveyor, @Nullable Survey casting) {
    this.options = options;
    this.surveyor = surveyor;
    this.casting = casting;
    this.dateFormats = new DateFormats(options.dateFormats());
    Character given = options.decimalMark();
    this.mark = given == null ? null : given == ',' ? Mark.COMMA : Mark.POINT;
  }

  void clear() {
    if (casting != null) {
      casting.dropPending();
    }
  }

  /** The decimal mark that a cell may take without asking; -1 if every number must be counted. */
  int freeMark() {
    return mark == Mark.COMMA ? ',' : mark == null && casting != null ? -1 : '.';
  }

  /** Whether a cell must still ask about three digits after the {@link #freeMark}. */
  boolean doubtsThousands() {
    return mark == null || mark == Mark.UNSURE;
  }

  /**
   * The plain spelling of a number as this file means it; null refuses it, with {@link #advice}.
   */
  @Nullable String plainNumber(String text, boolean whole) throws IOException {
    String withPoint = NumberSpelling.plain(text, '.');
    String withComma = NumberSpelling.plain(text, ',');
    advice = "";
    if (Objects.equals(withPoint, withComma)) {
      return withPoint;
    }
    if (options.decimalMark() != null) {
      advice = " The decimal mark is set to '" + options.decimalMark() + "'.";
      return mark == Mark.COMMA ? withComma : withPoint;
    }
    if (casting != null) {
      casting.marks.cast(text, withPoint != null, withComma != null);
      return withPoint != null ? withPoint : withComma;
    }
    boolean hasComma = text.indexOf(',') >= 0;
    if (withComma == null && !hasComma) {
      return withPoint;
    }
    Survey.Votes votes = settleMark();
    if (withPoint == null || withComma == null) {
      boolean commas =
          mark == Mark.COMMA || (mark == Mark.UNSURE && votes.forSecond > votes.forFirst);
      advice =
          commas
              ? " Other numbers in this file have decimal commas; if they do not, add withDecimalPoint()."
              : " If this file uses decimal commas, add withDecimalComma().";
      return commas ? withComma : withPoint;
    }
    if (mark == Mark.COMMA) {
      return withComma;
    }
    if (mark == Mark.POINT
        || (mark == Mark.PLAIN && (!hasComma || (whole && !options.lossless())))) {
      return withPoint;
    }
    advice =
        " Its mark may part thousands or decimals, and "
            + unsettled(votes, text)
            + " Add withDecimalComma() or withDecimalPoint().";
    return null;
  }

  private Survey.Votes settleMark() throws IOException {
    if (marks == null) {
      Survey survey = new Survey();
      take(survey, survey.marks, 1024);
      marks = survey.marks;
      mark = verdict(marks);
    }
    return marks;
  }

  /** A stray 12,50 must not turn a file's every 1.234 into a thousand. */
  private Mark verdict(Survey.Votes votes) {
    int points = votes.forFirst;
    int commas = votes.forSecond;
    if (points > 0 && points >= 8 * commas) {
      return Mark.POINT;
    }
    boolean dotted = votes.firstForBoth != null && votes.firstForBoth.indexOf('.') >= 0;
    if (!commaSuspected && (commas == 0 || (dotted && votes.forBoth >= 32 * commas))) {
      return Mark.PLAIN;
    }
    boolean lone = commas == 1 && dotted && !commaSuspected;
    return commas > 0 && commas >= 8 * points && !lone ? Mark.COMMA : Mark.UNSURE;
  }

  /** Puts the day and month of an open date in this file's order; false refuses, with advice. */
  boolean order(String text, TimeParts parts) throws IOException {
    boolean asDayFirst = parts.isValidDate();
    parts.swapDayAndMonth();
    boolean asMonthFirst = parts.isValidDate();
    advice = "";
    if (parts.day == parts.month || !(asDayFirst || asMonthFirst)) {
      return asDayFirst;
    }
    Boolean dayFirst = dateFormats.dayFirst();
    if (dayFirst == null && casting != null) {
      casting.orders.cast(text, asDayFirst, asMonthFirst);
      dayFirst = asDayFirst;
    } else if (dayFirst == null) {
      Survey.Votes votes = settleOrder();
      boolean contested = votes.forFirst > 0 && votes.forSecond > 0;
      if (votes.forFirst == votes.forSecond || (contested && asDayFirst && asMonthFirst)) {
        advice =
            " Its day or its month may come first, and "
                + unsettled(votes, text)
                + " Add withDateFormat(\"dd/MM/yyyy\") or withDateFormat(\"MM/dd/yyyy\").";
        return false;
      }
      dayFirst = votes.forFirst > votes.forSecond;
    }
    if (dayFirst) {
      parts.swapDayAndMonth();
    }
    advice =
        dayFirst
            ? " This file's dates have the day first; see withDateFormat."
            : " This file's dates have the month first; see withDateFormat.";
    return parts.isValidDate();
  }

  private Survey.Votes settleOrder() throws IOException {
    if (orders == null) {
      Survey survey = new Survey();
      take(survey, survey.orders, Integer.MAX_VALUE);
      orders = survey.orders;
    }
    return orders;
  }

  private void take(Survey survey, Survey.Votes question, int patience) throws IOException {
    try (RangeReader head = requireNonNull(surveyor).open(survey)) {
      survey.take(head, question, patience);
    }
  }

  private static String unsettled(Survey.Votes votes, String text) {
    String first = votes.firstForBoth;
    return (votes.forFirst > 0 && votes.forSecond > 0
            ? "the file has both kinds."
            : "the start of the file does not show which.")
        + (first == null || first.equals(text)
            ? ""
            : " The first such value is " + Reading.quote(first) + ".");
  }
}
