package dev.beamext.io.formats.internal.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Columns;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RecordReader;
import dev.beamext.io.spi.RowReader;
import java.io.IOException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * The records of one range. Each record is claimed, and so is each tag between records, with the
 * text and comments that follow it; so any amount of other elements may lie between two records.
 */
public final class XmlRecords {
  private final RecordInput in;
  private final Tags tags;
  private final byte[] root;
  private final RecordParser parser;

  /** Null if a file need have no record. */
  private final @Nullable MissingRecords missing;

  /** The offset of the last claim; -1 before the first. */
  private long claimed = -1;

  private boolean rootClosed;

  private XmlRecords(RecordInput in, Tags tags, byte[] root, @Nullable MissingRecords missing) {
    this.in = in;
    this.tags = tags;
    this.root = root;
    this.parser = new RecordParser(in);
    this.missing = missing;
  }

  /** Moves to the range's first record. A null charset is the one that the file declares. */
  public static XmlRecords open(
      RecordInput in, String record, @Nullable String charset, boolean optional)
      throws IOException {
    in.useCharset(charset == null ? Prolog.declaredCharset(in) : Charset.forName(charset));

    byte[] root = Prolog.toRoot(in);
    Tags tags = new Tags(in, in.encode(record));
    in.useRelativePositions();
    in.seekRange(new XmlBoundary(tags));
    MissingRecords missing = optional ? null : new MissingRecords(in, tags, record);
    return new XmlRecords(in, tags, root, missing);
  }

  /** The records as rows. */
  public RowReader into(Columns columns) {
    ElementCells cells = new ElementCells(columns);
    return () -> next(cells) >= 0;
  }

  /** The records as text. */
  public RecordReader<String> asText() {
    return () -> {
      int start = next(Parsers::skipElement);
      return start < 0 ? null : in.text(in.buffer(), start, in.index());
    };
  }

  /** Parses the next record, and returns its index in the buffer; -1 if there is none. */
  private int next(RecordParser.Visitor visitor) throws IOException {
    if (claimed < 0 && missing != null) {
      missing.check();
    }
    while (claimTag()) {
      boolean namedAsRoot = tags.atTagNamed(root);
      if (tags.atRecordTag()) {
        rootClosed = namedAsRoot;
        return readRecord(visitor);
      }
      Tags.Kind kind = tags.skipTag();
      rootClosed = namedAsRoot && kind != Tags.Kind.START;
    }
    return -1;
  }

  /** Moves over the record, even if it is bad, and returns its index in the buffer. */
  private int readRecord(RecordParser.Visitor visitor) throws IOException {
    int parsed = parser.tryParse(visitor);
    int length = parsed < 0 ? measureRecord() : parsed;
    int start = in.index();
    in.setIndex(start + length);
    if (parsed < 0) {
      parser.parse(in.buffer(), start, start + length, visitor);
    }
    return start;
  }

  private boolean claimTag() throws IOException {
    if (claimed >= 0 && !tags.toTag(until())) {
      if (in.position() > until()) {
        throw tooLong(in);
      }
      if (!rootClosed) {
        throw in.failure(
            "the file ends without </" + new String(root, UTF_8) + ">; it may be cut short.");
      }
    }
    claimed = in.position();
    return in.tryClaim();
  }

  private long until() {
    return claimed + in.maxRecordBytes();
  }

  /** Buffers the record at the position, and returns its length. */
  private int measureRecord() throws IOException {
    Tags.Kind first = tags.skipTag();
    if (first == Tags.Kind.END) {
      throw in.failure("this end tag closes no record.");
    }
    for (int depth = first.depthChange; depth > 0; depth += tags.skipTag().depthChange) {
      if (!tags.toRecordTag(until())) {
        throw in.failure(
            "the record here is not closed within the file, or within the limit of "
                + in.maxRecordBytes()
                + " bytes. The file may be cut short; if records really are this long, raise"
                + " withMaxRecordBytes.");
      }
    }
    int length = (int) (in.position() - claimed);
    in.seek(claimed);
    return in.request(length);
  }

  static IOException tooLong(ByteInput in) {
    return in.failure(
        "the element or text here is longer than the limit of "
            + in.maxRecordBytes()
            + " bytes; see withMaxRecordBytes.");
  }
}
