package dev.beamext.io.formats.xml;

import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.ByteInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the first tag after a cut that lies in no record. Records, the tags between them and opaque
 * sections all fit the record limit, or the read fails; each step here rests on that.
 */
final class XmlBoundary implements Boundary {
  private static final int FIRST_LOOK_BACK = 1024;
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
    Set<Long> possible = new HashSet<>(resumptions(in, horizon));
    for (long back = FIRST_LOOK_BACK; possible.size() > 1; back *= 4) {
      in.seek(bracket);
      boolean atRoot = in.rewind(back) < back;
      Tags.toBracket(in, bracket);
      long start = in.position();
      Set<Long> reached = new HashSet<>();
      for (long from : atRoot ? List.of(start) : resumptions(in, start + in.maxRecordBytes())) {
        reached.add(follow(in, from, bracket));
      }
      possible.retainAll(reached);
    }
    if (possible.isEmpty()) {
      throw Tags.unclosedSection(in);
    }
    return possible.iterator().next();
  }

  /** Where markup may go on from the position: right there, or after the next closer of a kind. */
  private static List<Long> resumptions(ByteInput in, long until) throws IOException {
    long start = in.position();
    List<Long> found = new ArrayList<>(List.of(start));
    for (Opaque section : Opaque.values()) {
      in.seek(start);
      if (section.leave(in, until)) {
        found.add(in.position());
      }
    }
    return found;
  }

  /** Takes {@code from} to be markup, and returns the first markup at or after {@code target}. */
  private long follow(ByteInput in, long from, long target) throws IOException {
    in.seek(from);
    long resumed = from;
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
