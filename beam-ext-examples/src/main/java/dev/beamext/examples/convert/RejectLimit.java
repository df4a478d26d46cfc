package dev.beamext.examples.convert;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The bound of {@code --maxRejects}. */
final class RejectLimit {
  private final @Nullable String limit;

  RejectLimit(ConvertOptions options) {
    limit = options.getMaxRejects();
    if (limit != null && !limit.matches("\\d+|\\d*\\.?\\d+%")) {
      throw new IllegalArgumentException(
          "--maxRejects takes a count or a percentage, such as 100 or 2%.");
    }
    if (limit != null && options.getRejects() == null) {
      throw new IllegalArgumentException(
          "--maxRejects needs --rejects, so that no bad record is lost.");
    }
  }

  void check(long records, long rejects) {
    if (rejects > 0 && records == 0) {
      throw new TooManyRejectsException(
          "Every record was rejected; the files of --rejects say why.");
    }
    if (limit == null) {
      return;
    }
    BigDecimal allowed = new BigDecimal(limit.replace("%", ""));
    if (limit.endsWith("%")) {
      allowed = allowed.multiply(BigDecimal.valueOf(records + rejects, 2));
    }
    if (BigDecimal.valueOf(rejects).compareTo(allowed) > 0) {
      throw new TooManyRejectsException(
          rejects
              + " of "
              + (records + rejects)
              + " records were rejected, more than --maxRejects="
              + limit
              + ".");
    }
  }
}
