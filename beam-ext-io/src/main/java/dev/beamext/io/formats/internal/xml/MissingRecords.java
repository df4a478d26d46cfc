package dev.beamext.io.formats.internal.xml;

import dev.beamext.io.spi.ByteInput;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells a document that has no records from one whose records go by another name. */
final class MissingRecords {
  /** The roots of RSS 2.0, RSS 1.0 and Atom, and the names that those standards give records. */
  private static final Map<String, String> FEEDS =
      Map.of("rss", "item", "RDF", "item", "feed", "entry");

  private static final int SURVEYED_BYTES = 1 << 20;
  private static final int NAMES_SHOWN = 30;

  private final ByteInput in;
  private final Tags tags;
  private final String record;

  MissingRecords(ByteInput in, Tags tags, String record) {
    this.in = in;
    this.tags = tags;
    this.record = record;
  }

  /**
   * Fails if the name seems wrong. Only the range that starts at the root looks, and it looks past
   * its own end, so the verdict is the same however the file is cut. It keeps the position.
   */
  void check() throws IOException {
    long start = in.position();
    if (in.rewind(1) == 0 && !tags.toRecordTag(Long.MAX_VALUE)) {
      in.seek(start);
      survey(start);
    }
    in.seek(start);
  }

  private void survey(long start) throws IOException {
    Set<String> names = new LinkedHashSet<>();
    boolean hasChild = false;
    boolean hasEmptyList = false;
    boolean inList = false;
    while ((!hasChild || in.position() - start < SURVEYED_BYTES)
        && tags.toTag(in.position() + in.maxRecordBytes())) {
      String name = localName();
      Tags.Kind kind = tags.skipTag();
      boolean list = name.equals(record + "s");
      hasEmptyList |= list && (kind == Tags.Kind.EMPTY || (kind == Tags.Kind.END && inList));
      inList = list && kind == Tags.Kind.START;
      if (kind != Tags.Kind.END) {
        hasChild = !names.isEmpty();
        names.add(name);
      }
    }
    in.seek(start);
    for (String name : names) {
      if (name.equalsIgnoreCase(record) && !name.equals(record)) {
        throw in.failure(
            "the records seem to be named "
                + name
                + ", not "
                + record
                + "; XML tells upper from lower case.");
      }
    }
    if (hasChild && !hasEmptyList && !record.equals(FEEDS.get(names.iterator().next()))) {
      throw in.failure(
          "no element is named \""
              + record
              + "\". The file has "
              + names.stream().limit(NAMES_SHOWN).collect(Collectors.joining(", ", "[", "]"))
              + (names.size() > NAMES_SHOWN ? " and more" : "")
              + ". If a file may have no records, add withOptionalRecords().");
    }
  }

  private String localName() throws IOException {
    int length = Tags.nameEnd(in);
    String name = new String(in.buffer(), in.index() + 1, length - 1, in.charset());
    return name.substring(Math.max(name.indexOf(':'), name.indexOf('/')) + 1);
  }
}
