package dev.beamext.io.formats.internal.xml;

import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import java.io.IOException;
import java.util.Arrays;

/**
 * Finds tags in bytes without parsing what lies between them. The reader and the boundary share it,
 * and so agree. Every search gives up at an offset, {@code until}.
 */
final class Tags {
  /** What a tag does to the depth. */
  enum Kind {
    START(1),
    END(-1),
    EMPTY(0);

    final int depthChange;

    Kind(int depthChange) {
      this.depthChange = depthChange;
    }
  }

  private static final long BANGS = Bytes.repeat((byte) '!');
  private static final long QUESTION_MARKS = Bytes.repeat((byte) '?');

  private final ByteInput in;

  /** The record's local name. */
  private final byte[] name;

  Tags(ByteInput in, byte[] name) {
    this.in = in;
    this.name = name;
  }

  /** Moves to the next {@code <}, and returns whether there is one. */
  static boolean toBracket(ByteInput in, long until) throws IOException {
    while (in.position() <= until && !in.atEnd()) {
      in.setIndex(Bytes.indexOf(in.buffer(), in.index(), in.limit(), (byte) '<'));
      if (in.index() < in.limit()) {
        return in.position() <= until;
      }
    }
    return false;
  }

  /** Moves over text and opaque sections to the next tag, and returns whether there is one. */
  boolean toTag(long until) throws IOException {
    while (toBracket(in, until)) {
      Opaque section = Opaque.enter(in);
      if (section == null) {
        return true;
      }
      if (!section.leave(in, until)) {
        throw unclosedSection(in);
      }
    }
    return false;
  }

  static IOException unclosedSection(ByteInput in) {
    return in.failure(
        "a comment, CDATA section or instruction near here is not closed within the file, or within"
            + " the limit of "
            + in.maxRecordBytes()
            + " bytes (see withMaxRecordBytes).");
  }

  /** Moves to the next tag of the record's name, and returns whether there is one. */
  boolean toRecordTag(long until) throws IOException {
    while (toCandidate(until)) {
      if (isNameByte(in.buffer()[in.index() + 1]) || in.buffer()[in.index() + 1] == '/') {
        return true;
      }
      Opaque section = Opaque.enter(in);
      if (section == null) {
        in.setIndex(in.index() + 1);
      } else if (!section.leave(in, until)) {
        return false;
      }
    }
    return false;
  }

  /** Moves to the next {@code <!}, {@code <?} or tag of the record's name before {@code until}. */
  boolean toCandidate(long until) throws IOException {
    while (in.position() < until) {
      byte[] bytes = in.buffer();
      int found = findCandidate(bytes, in.index(), in.limit());
      if (found >= 0) {
        in.setIndex(found);
        return in.position() < until;
      }
      // A tag whose name is cut by the buffer's end is searched again.
      int open = in.limit() - 1;
      while (open >= in.index() && (isNameByte(bytes[open]) || bytes[open] == '/')) {
        open--;
      }
      in.setIndex(open >= in.index() && bytes[open] == '<' ? open : in.limit());
      if (in.position() >= until || !in.fill()) {
        return false;
      }
    }
    return false;
  }

  private int findCandidate(byte[] bytes, int from, int to) {
    for (int i = nextHit(bytes, from + 1, to); i < to; i = nextHit(bytes, i + 1, to)) {
      int start = candidateAround(bytes, from, i, to);
      if (start >= 0) {
        return start;
      }
    }
    return -1;
  }

  /** Looks for the name's first and last byte together, so that other tags cost no branch. */
  private int nextHit(byte[] bytes, int from, int to) {
    int last = Math.min(name.length - 1, ByteInput.PADDING - 8);
    long firsts = Bytes.repeat(name[0]);
    long lasts = Bytes.repeat(name[last]);
    for (int i = from; i < to; i += 8) {
      long word = Bytes.word(bytes, i);
      long found =
          (Bytes.firstMatch(word, firsts) & Bytes.firstMatch(Bytes.word(bytes, i + last), lasts))
              | Bytes.firstMatch(word, BANGS)
              | Bytes.firstMatch(word, QUESTION_MARKS);
      if (found != 0) {
        return i + Bytes.offset(found);
      }
    }
    return to;
  }

  /** The bracket of the candidate whose {@code !}, {@code ?} or local name is at {@code at}. */
  private int candidateAround(byte[] bytes, int from, int at, int to) {
    int before = at - 1;
    if (at + name.length < to
        && !isNameByte(bytes[at + name.length])
        && Bytes.startsWith(bytes, at, to, name)) {
      if (bytes[before] == ':') {
        do {
          before--;
        } while (before >= from && bytes[before] != ':' && isNameByte(bytes[before]));
      }
      before -= before >= from && bytes[before] == '/' ? 1 : 0;
    } else if (at >= to || (bytes[at] != '!' && bytes[at] != '?')) {
      return -1;
    }
    return before >= from && bytes[before] == '<' ? before : -1;
  }

  /** Whether the tag at the position has the record's name. */
  boolean atRecordTag() throws IOException {
    int length = nameEnd(in);
    int from = in.index();
    return length > name.length
        && candidateAround(in.buffer(), from, from + length - name.length, in.limit()) == from;
  }

  /** Whether the tag at the position has this name, with its prefix. */
  boolean atTagNamed(byte[] qualified) throws IOException {
    int length = nameEnd(in);
    byte[] bytes = in.buffer();
    int start = in.index() + (bytes[in.index() + 1] == '/' ? 2 : 1);
    return Arrays.equals(bytes, start, in.index() + length, qualified, 0, qualified.length);
  }

  /** Buffers the name of the tag at the position, and returns how far from there it ends. */
  static int nameEnd(ByteInput in) throws IOException {
    int length = in.request(2) == 2 && in.buffer()[in.index() + 1] == '/' ? 2 : 1;
    while (in.request(length + 1) > length && isNameByte(in.buffer()[in.index() + length])) {
      length++;
    }
    return length;
  }

  private static boolean isNameByte(byte value) {
    return value < 0 || value > '?' || (value >= '-' && value <= ':' && value != '/');
  }

  /** Steps over the tag at the position. */
  Kind skipTag() throws IOException {
    in.setIndex(in.index() + 1);
    int next = in.read();
    boolean closing = next == '/';
    int previous = 0;
    int quote = 0;
    while (next != '>' || quote != 0) {
      if (next < 0 || next == '<') {
        throw in.failure(
            next < 0
                ? "the file ends within a tag; it may be cut short."
                : "a tag before byte " + in.offset() + " is not closed.");
      }
      if (quote == 0 ? next == '"' || next == '\'' : next == quote) {
        quote ^= next;
      }
      previous = next;
      next = in.read();
    }
    return closing ? Kind.END : previous == '/' ? Kind.EMPTY : Kind.START;
  }
}
