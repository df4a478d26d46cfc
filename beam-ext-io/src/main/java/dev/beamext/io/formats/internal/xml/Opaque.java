package dev.beamext.io.formats.internal.xml;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The sections of a document in which {@code <} starts no tag. */
@SuppressWarnings("ImmutableEnumChecker") // The arrays are private and never written.
enum Opaque {
  COMMENT("<!--", "-->"),
  CDATA("<![CDATA[", "]]>"),
  INSTRUCTION("<?", "?>");

  private static final Opaque[] ALL = values();
  private static final long CLOSING_BRACKETS = Bytes.repeat((byte) '>');

  private final byte[] opener;
  private final byte[] closer;

  Opaque(String opener, String closer) {
    this.opener = opener.getBytes(US_ASCII);
    this.closer = closer.getBytes(US_ASCII);
  }

  /** Steps over the opener at the position, if there is one. */
  static @Nullable Opaque enter(ByteInput in) throws IOException {
    in.request(CDATA.opener.length);
    for (Opaque section : ALL) {
      if (Bytes.startsWith(in.buffer(), in.index(), in.limit(), section.opener)) {
        in.setIndex(in.index() + section.opener.length);
        return section;
      }
    }
    return null;
  }

  /** Steps over the next closer. Returns false if none ends by the offset {@code until}. */
  boolean leave(ByteInput in, long until) throws IOException {
    while (in.position() < until && in.request(closer.length) == closer.length) {
      int end = (int) Math.min(in.limit(), in.index() + until - in.position());
      int found = findCloser(in.buffer(), in.index(), end);
      if (found >= 0) {
        in.setIndex(found + closer.length);
        return true;
      }
      if (end < in.limit()) {
        return false;
      }
      in.setIndex(end - closer.length + 1);
    }
    return false;
  }

  /** False only if no closer's last two bytes start in {@code [from, to)} of a padded buffer. */
  static boolean mayHoldCloser(byte[] bytes, int from, int to) {
    long found = 0;
    for (int i = from; i < to; i += 8) {
      long word = Bytes.word(bytes, i);
      long marks =
          Bytes.firstMatch(word, Bytes.repeat((byte) '-'))
              | Bytes.firstMatch(word, Bytes.repeat((byte) ']'))
              | Bytes.firstMatch(word, Bytes.repeat((byte) '?'));
      found |= marks & Bytes.firstMatch(Bytes.word(bytes, i + 1), CLOSING_BRACKETS);
    }
    return found != 0;
  }

  /** Looks for the first and last byte together, as either alone is common. */
  private int findCloser(byte[] bytes, int from, int to) {
    long firsts = Bytes.repeat(closer[0]);
    int last = closer.length - 1;
    for (int i = from; i + last < to; i += 8) {
      long found =
          Bytes.matches(Bytes.word(bytes, i), firsts)
              & Bytes.matches(Bytes.word(bytes, i + last), CLOSING_BRACKETS);
      for (; found != 0; found &= found - 1) {
        if (Bytes.startsWith(bytes, i + Bytes.offset(found), to, closer)) {
          return i + Bytes.offset(found);
        }
      }
    }
    return -1;
  }
}
