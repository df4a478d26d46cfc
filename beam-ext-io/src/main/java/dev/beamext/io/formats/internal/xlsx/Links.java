package dev.beamext.io.formats.internal.xlsx;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parts that one part points to. Only parts of the same archive are ever opened. */
final class Links {
  private final Map<String, String> byId = new HashMap<>();
  private final Map<String, String> byType = new HashMap<>();
  private final Map<String, String> types = new HashMap<>();

  /** The links of this part, or of the archive itself if the name is empty. */
  Links(Archive archive, String source) throws IOException {
    String folder = source.substring(0, source.lastIndexOf('/') + 1);
    String name = folder + "_rels/" + source.substring(folder.length()) + ".rels";
    if (!archive.has(name)) {
      return;
    }
    try (Part part = archive.open(name)) {
      while (part.nextElement()) {
        if (part.is("Relationship")) {
          String target = resolve(folder, part.attribute("Target"));
          String uri = part.attribute("Type");
          String type = uri.substring(uri.lastIndexOf('/') + 1);
          byId.put(part.attribute("Id"), target);
          types.put(part.attribute("Id"), type);
          byType.put(type, target);
        }
      }
    }
  }

  private static String resolve(String folder, String target) {
    Deque<String> steps = new ArrayDeque<>();
    for (String step : (target.startsWith("/") ? target : folder + target).split("[/\\\\]", -1)) {
      if (step.equals("..")) {
        steps.pollLast();
      } else if (!step.isEmpty() && !step.equals(".")) {
        steps.add(step);
      }
    }
    return String.join("/", steps);
  }

  /** The part of a type, such as {@code styles}. */
  @Nullable String ofType(String type) {
    return byType.get(type);
  }

  /** The part that an id stands for, if that is a worksheet and not, say, a chart. */
  @Nullable String worksheet(String id) {
    return "worksheet".equals(types.get(id)) ? byId.get(id) : null;
  }
}
