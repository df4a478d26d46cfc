package dev.beamext.io.formats.internal.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.io.spi.ByteInput;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What stands before a document's root: the XML declaration, comments and the DOCTYPE. */
final class Prolog {
  private static final Pattern ENCODING =
      Pattern.compile("\\s*<\\?xml\\s[^>]*?encoding\\s*=\\s*[\"']([^\"'>]*)");

  /** A general entity that is external and parsed, or whose value has a tag. */
  private static final Pattern MARKUP_ENTITY =
      Pattern.compile(
          "<!ENTITY\\s++([^\\s%]++)\\s++(?:(?:SYSTEM|PUBLIC)(?!.*\\sNDATA\\s)"
              + "|[\"'].*(?:<|&#0*60;|&#x0*3[cC];))",
          Pattern.DOTALL);

  private Prolog() {}

  /** The charset that the file declares, or UTF-8. It leaves the position where it is. */
  static Charset declaredCharset(ByteInput in) throws IOException {
    int length = in.request(512);
    String head = new String(in.buffer(), in.index(), length, ISO_8859_1);
    if (head.startsWith("<\0") || head.startsWith("\0<")) {
      return head.startsWith("<") ? UTF_16LE : UTF_16BE;
    }
    Matcher encoding = ENCODING.matcher(head);
    if (!encoding.lookingAt()) {
      return UTF_8;
    }
    try {
      Charset declared = Charset.forName(encoding.group(1));
      // Text that is built in memory often says UTF-16, and is then saved as UTF-8.
      return new String(new byte[] {'<', '?'}, declared).equals("<?") ? declared : UTF_8;
    } catch (IllegalArgumentException e) {
      throw in.failure(
          "it declares the encoding \""
              + encoding.group(1)
              + "\", which Java does not know. Name its charset with withCharset.");
    }
  }

  /** Moves to the root's start tag, and returns its name; that of a blank file is empty. */
  static byte[] toRoot(ByteInput in) throws IOException {
    while (!in.atEnd() && Character.isWhitespace(in.buffer()[in.index()])) {
      in.setIndex(in.index() + 1);
    }
    if (in.atEnd()) {
      return new byte[0];
    }
    if (in.buffer()[in.index()] != '<') {
      throw in.failure("the file is not XML, which starts with \"<\".");
    }
    long until = in.position() + Math.max(in.maxRecordBytes(), 1 << 17);
    while (Tags.toBracket(in, until)) {
      Opaque section = Opaque.enter(in);
      if (section != null) {
        if (!section.leave(in, until)) {
          throw Tags.unclosedSection(in);
        }
      } else if (in.buffer()[in.index() + 1] == '!') {
        skipDeclaration(in, until);
      } else {
        int length = Tags.nameEnd(in);
        return Arrays.copyOfRange(in.buffer(), in.index() + 1, in.index() + length);
      }
    }
    throw in.failure("the file has no root element up to here; it may be cut short.");
  }

  /** Steps over one declaration, or over a DOCTYPE up to the declarations within it. */
  private static void skipDeclaration(ByteInput in, long until) throws IOException {
    StringBuilder text = new StringBuilder();
    int quote = 0;
    int next = in.read();
    while (next >= 0 && in.position() < until && (quote != 0 || (next != '>' && next != '['))) {
      if (quote == 0 ? next == '"' || next == '\'' : next == quote) {
        quote ^= next;
      }
      text.append((char) next);
      next = in.read();
    }
    // Text between records is not parsed, so records within such an entity would be lost unseen.
    Matcher entity = MARKUP_ENTITY.matcher(text);
    if (entity.lookingAt()) {
      throw in.failure(
          "the DOCTYPE declares the entity \""
              + entity.group(1)
              + "\", which may hold records, and entities are never expanded. If you trust the"
              + " file, expand them first, as xmllint --noent does.");
    }
  }
}
