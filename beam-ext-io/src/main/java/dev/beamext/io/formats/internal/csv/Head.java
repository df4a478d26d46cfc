package dev.beamext.io.formats.internal.csv;

import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import dev.beamext.io.spi.RecordInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A copy of a file's start, read by each delimiter that it may have. How much is copied depends on
 * the file alone, and not on the buffer or the range.
 */
final class Head {
  private static final int FIRST_SIZE = 8 << 10;
  private static final int AMPLE_SIZE = 128 << 10;
  private static final int AMPLE_ROWS = 16;

  private Head() {}

  /** One reading for each delimiter that occurs, and at least one; none if the file has no row. */
  static List<HeadRows> read(RecordInput in, CsvOptions options, List<String> delimiters)
      throws IOException {
    int most = Math.max(in.maxRecordBytes() + 1, AMPLE_SIZE);
    int size = FIRST_SIZE;
    while (true) {
      int length = in.request(size);
      byte[] bytes = new byte[length + ByteInput.PADDING];
      System.arraycopy(in.buffer(), in.index(), bytes, 0, length);
      bytes[length] = '\n';
      List<HeadRows> readings = new ArrayList<>();
      for (String text : occurring(in, bytes, length, delimiters)) {
        readings.add(
            new HeadRows(
                new Dialect(options, in.encode(text)), bytes, length, length < size, in.charset()));
      }
      int fewest = readings.stream().mapToInt(rows -> rows.lines.size()).min().orElseThrow();
      boolean last = length < size || size == most;
      if (fewest >= (size < AMPLE_SIZE ? AMPLE_ROWS : 1)
          || (last && readings.stream().anyMatch(rows -> !rows.lines.isEmpty()))) {
        readings.removeIf(rows -> rows.lines.isEmpty());
        return readings;
      }
      HeadRows first = readings.get(0);
      if (fewest == 0
          && first.scanned > 0
          && readings.stream().allMatch(rows -> rows.lines.isEmpty())) {
        in.setIndex(in.index() + first.scanned);
      } else if (!last) {
        size = (int) Math.min(4L * size, most);
      } else if (length == 0) {
        return List.of();
      } else {
        throw length < size ? Layout.unclosedQuote(in) : in.recordTooLong();
      }
    }
  }

  private static List<String> occurring(
      ByteInput in, byte[] bytes, int length, List<String> delimiters) throws IOException {
    List<String> found = new ArrayList<>();
    for (String delimiter : delimiters) {
      if (Bytes.indexOf(bytes, 0, length, in.encode(delimiter)) < length) {
        found.add(delimiter);
      }
    }
    return found.isEmpty() ? delimiters.subList(0, 1) : found;
  }
}
