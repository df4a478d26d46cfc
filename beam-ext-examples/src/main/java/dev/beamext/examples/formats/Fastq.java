package dev.beamext.examples.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import dev.beamext.io.spi.MalformedRecordException;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RecordReader;
import java.io.IOException;
import java.util.List;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.DelegateCoder;
import org.apache.beam.sdk.coders.ListCoder;
import org.apache.beam.sdk.coders.StringUtf8Coder;

/**
 * FASTQ as sequencers write it, in four lines: {@code @} and a name, the bases, {@code +}, and one
 * quality character for each base.
 */
public final class Fastq implements RecordFormat<Fastq.Read> {
  /** One stretch of sequenced bases. */
  public record Read(String name, String bases, String qualities) {}

  /** Encodes a read as its three strings. */
  public static Coder<Read> coder() {
    return DelegateCoder.of(
        ListCoder.of(StringUtf8Coder.of()),
        read -> List.of(read.name(), read.bases(), read.qualities()),
        parts -> new Read(parts.get(0), parts.get(1), parts.get(2)));
  }

  @Override
  public RecordReader<Read> open(RecordInput in) throws IOException {
    in.useCharset(UTF_8);
    skipEmptyLines(in);
    in.seekRange(Fastq::align);
    return () -> in.tryClaim() ? read(in) : null;
  }

  /** Qualities may start with @ too, but two lines below them come bases, which are never +. */
  private static void align(ByteInput in) throws IOException {
    Boundary.afterLineBreak().align(in);
    while (!in.atEnd() && !(startsWith(in, 0, '@') && startsWith(in, 2, '+'))) {
      in.skipLines(1);
    }
  }

  private static boolean startsWith(ByteInput in, int linesAhead, char mark) throws IOException {
    long here = in.position();
    in.skipLines(linesAhead);
    boolean found = in.read() == mark;
    in.seek(here);
    return found;
  }

  private static Read read(ByteInput in) throws IOException {
    String name = line(in);
    String bases = line(in);
    if (!name.startsWith("@") || !line(in).startsWith("+")) {
      throw in.failure("this is not a FASTQ record of four lines.");
    }
    String qualities = line(in);
    skipEmptyLines(in);
    if (qualities.length() != bases.length()) {
      throw new MalformedRecordException(
          "it has " + bases.length() + " bases and " + qualities.length() + " qualities.");
    }
    return new Read(name.substring(1), bases, qualities);
  }

  /** A fault in the middle of a record must not pass for one that has been stepped over. */
  private static String line(ByteInput in) throws IOException {
    try {
      return in.readLine();
    } catch (MalformedRecordException e) {
      throw in.failure("this record is not valid UTF-8.");
    }
  }

  private static void skipEmptyLines(ByteInput in) throws IOException {
    while (!in.atEnd() && Bytes.isLineBreak(in.buffer()[in.index()])) {
      in.skipLineBreak();
    }
  }
}
