package dev.beamext.io.formats.internal.xml;

import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.ByteInput;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the first tag after a cut that lies in no record. Records, the tags between them and opaque
 * sections all fit the record limit, or the read fails; each step here rests on that.
 */
final class XmlBoundary implements Boundary {
  private static final int FIRST_LOOK_BACK = 1024;
  private static final int STEP = 4096;

  /** Enough for a closer that straddles two steps. */
  private static final int OVERLAP = 2;

  private static final long IMPOSSIBLE = -1;

  private final Tags tags;

  XmlBoundary(Tags tags) {
    this.tags = tags;
  }

  @Override
  public void align(ByteInput in) throws IOException {
    long horizon = in.position() + in.maxRecordBytes();
    // No opener or closer has a bracket inside it, so a scan from one never starts within them.
    if (Tags.toBracket(in, horizon)) {
      in.seek(firstMarkup(in, horizon));
      in.seek(firstRest(in, horizon));
      if (tags.toTag(horizon)) {
        return;
      }
    }
    if (in.position() > horizon) {
      throw XmlRecords.tooLong(in);
    }
  }

  /** The position, which is a bracket, or else the end of the opaque section that holds it. */
  private long firstMarkup(ByteInput in, long horizon) throws IOException {
    long bracket = in.position();
    Map<Opaque, Long> closers = nextClosers(in, horizon);
    Set<Long> possible = new HashSet<>(closers.values());
    possible.add(bracket);
    for (long back = FIRST_LOOK_BACK; possible.size() > 1; back *= 4) {
      in.seek(bracket);
      boolean atRoot = in.rewind(back) < back;
      Tags.toBracket(in, bracket);
      long start = in.position();
      Set<Long> reached = new HashSet<>(List.of(follow(in, bracket)));
      for (Opaque section : atRoot ? new Opaque[0] : Opaque.values()) {
        in.seek(start);
        long end = closers.getOrDefault(section, IMPOSSIBLE);
        if (section.leave(in, bracket)) {
          reached.add(follow(in, bracket));
        } else if (end - start <= in.maxRecordBytes()) {
          reached.add(end);
        }
      }
      possible.retainAll(reached);
    }
    if (possible.isEmpty()) {
      throw Tags.unclosedSection(in);
    }
    return possible.iterator().next();
  }

  /** Where the next closer of each kind ends. The searches go in step, to read the bytes once. */
  private static Map<Opaque, Long> nextClosers(ByteInput in, long until) throws IOException {
    Map<Opaque, Long> ends = new EnumMap<>(Opaque.class);
    for (long start = in.position(); start < until; start += STEP) {
      in.seek(start);
      int buffered = in.request(STEP + 2 * OVERLAP);
      boolean worthSearching = Opaque.mayHoldCloser(in.buffer(), in.index(), in.index() + buffered);
      for (Opaque section : Opaque.values()) {
        in.seek(start);
        if (worthSearching
            && !ends.containsKey(section)
            && section.leave(in, Math.min(until, start + STEP + OVERLAP))) {
          ends.put(section, in.position());
        }
      }
      if (buffered <= STEP || ends.size() == Opaque.values().length) {
        break;
      }
    }
    return ends;
  }

  /** Takes the position to be markup, and returns the first markup at or after {@code target}. */
  private long follow(ByteInput in, long target) throws IOException {
    long resumed = in.position();
    while (tags.toCandidate(target)) {
      Opaque section = Opaque.enter(in);
      if (section == null) {
        in.setIndex(in.index() + 1);
      } else if (section.leave(in, in.position() + in.maxRecordBytes())) {
        resumed = in.position();
      } else {
        return IMPOSSIBLE;
      }
    }
    return Math.max(resumed, target);
  }

  /** A record that is open at the cut ends by the horizon, so the least depth there is outside. */
  private long firstRest(ByteInput in, long horizon) throws IOException {
    long rest = in.position();
    int aboveLeast = 0;
    while (tags.toRecordTag(horizon)) {
      aboveLeast += tags.skipTag().depthChange;
      if (aboveLeast < 0) {
        aboveLeast = 0;
        rest = in.position();
      }
    }
    return rest;
  }
}
