package dev.beamext.io.internal.columns;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.io.internal.ranges.RangeInput;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The columns that come from where a record is: {@code _file}, {@code _offset} and folder keys. */
final class FileColumns {
  private static final String FILE = "_file";
  private static final String OFFSET = "_offset";
  private static final Pattern FOLDER_KEY =
      Pattern.compile("[/\\\\]([^/\\\\=]+)=([^/\\\\]*)(?=[/\\\\])");
  private static final Pattern BARE_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

  private final RowFields fields;
  private final RangeInput input;

  /** The text for each field that the file's name gives a value; the offset's is not used. */
  private final Map<Integer, @Nullable String> texts = new HashMap<>();

  private final int offsetField;
  private int[] filled;

  FileColumns(RowFields fields, RangeInput input) {
    this.fields = fields;
    this.input = input;
    Matcher folder = FOLDER_KEY.matcher(input.fileName());
    while (input.fileName().indexOf('=') >= 0 && folder.find()) {
      texts.put(fields.names.fieldOf(folder.group(1)), folderValue(folder.group(2)));
    }
    this.offsetField =
        fields.names.rankOf(OFFSET) > 0 ? fields.names.fieldOf(OFFSET) : NameIndex.NONE;
    texts.put(offsetField, null);
    if (fields.names.rankOf(FILE) > 0) {
      texts.put(fields.names.fieldOf(FILE), input.fileName());
    }
    this.filled = texts.keySet().stream().mapToInt(i -> i).filter(i -> i >= 0).toArray();
  }

  static boolean isReserved(String name) {
    return name.equals(FILE) || name.equals(OFFSET);
  }

  /** Hive escapes with percent signs as URLs do, but leaves a plus as it is. */
  private static @Nullable String folderValue(String text) {
    return text.isEmpty() || text.equals("__HIVE_DEFAULT_PARTITION__")
        ? null
        : URLDecoder.decode(
            BARE_PERCENT.matcher(text).replaceAll("%25").replace("+", "%2B"), UTF_8);
  }

  boolean supplies(int field) {
    return texts.containsKey(field);
  }

  /** Leaves a field to the file's own column. */
  void leave(int field) {
    if (supplies(field)) {
      filled = Arrays.stream(filled).filter(i -> i != field).toArray();
    }
  }

  /** Sets those that the record itself has not. */
  void fill() throws IOException {
    for (int field : filled) {
      if (fields.values[field] == null) {
        String text = field == offsetField ? Long.toString(input.recordOffset()) : texts.get(field);
        if (text != null) {
          fields.cells[field].setText(text);
        }
      }
    }
  }
}
