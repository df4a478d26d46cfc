package dev.beamext.io.fuzz;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import dev.beamext.io.FormatIO;
import dev.beamext.io.Reads;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.beam.sdk.io.BoundedSource;

/** One read of the fuzzer's file, with the checks that hold for every format. */
final class Subject {
  private static final Path FILE = temporaryFile();

  private final BoundedSource<?> whole;
  private final List<BoundedSource<Object>> buffered;

  Subject(FormatIO.Read<?> given) {
    FormatIO.Read<?> read = given.withoutValidation().from(FILE.toString());
    this.whole = Reads.source(read);
    this.buffered =
        List.of(Reads.source(read.withBufferSize(1)), Reads.source(read.withBufferSize(23)));
  }

  private static Path temporaryFile() {
    try {
      return Files.createTempFile(Path.of("").toAbsolutePath(), "fuzz", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The file that an input describes, and how to cut it. */
  @SuppressWarnings("ArrayRecordComponent") // Inputs are never compared.
  record Input(byte[] bytes, int parts, int buffer) {
    /** Takes all that is left of the data. */
    static Input of(FuzzedDataProvider data) throws IOException {
      int parts = data.consumeInt(2, 12);
      int buffer = data.consumeInt(0, 1);
      byte[] bytes = data.consumeRemainingAsBytes();
      Files.delete(FILE);
      Files.write(FILE, bytes);
      return new Input(bytes, parts, buffer);
    }

    /** The text without a byte order mark, if it is valid UTF-8. */
    Optional<String> text() {
      try {
        String text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        return Optional.of(text.startsWith("\uFEFF") ? text.substring(1) : text);
      } catch (CharacterCodingException e) {
        return Optional.empty();
      }
    }
  }

  /** The records and rejects of a sequential read; empty if it fails as bad input may. */
  Optional<List<Object>> read() throws Exception {
    return outcome(whole, Long.MAX_VALUE);
  }

  /** Like {@link #read}, after checking that ranges and a small buffer give the same. */
  Optional<List<Object>> readAndCut(Input input) throws Exception {
    Optional<List<Object>> expected = read();
    long size = 1L + input.bytes().length / input.parts();
    assertSame(expected, outcome(buffered.get(input.buffer()), size), "ranges of " + size);
    return expected;
  }

  private static Optional<List<Object>> outcome(BoundedSource<?> source, long rangeBytes)
      throws Exception {
    try {
      return Optional.of(Reads.cut(source, Math.min(rangeBytes, Integer.MAX_VALUE)));
    } catch (UnreadableFileException e) {
      // The framework wraps a crash, to add the file and byte.
      if (e.getCause() instanceof RuntimeException crash) {
        throw crash;
      }
      return Optional.empty();
    }
  }

  static void assertSame(Object expected, Object actual, String what) {
    if (!Objects.equals(expected, actual)) {
      throw new AssertionError(what + ": expected " + expected + " but got " + actual);
    }
  }
}
