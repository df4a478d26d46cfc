package dev.beamext.io.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.io.FormatIO;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RowFormat;
import java.time.Duration;
import java.util.List;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;

/**
 * Checks that a format reads a sample exactly, however a runner treats it.
 *
 * <pre>{@code
 * FormatTester.of(Lines.format(), StringUtf8Coder.of()).assertReads("a\r\nb\n", List.of("a", "b"));
 * }</pre>
 *
 * <p>One call reads the sample whole, serialised, with two readers at once, cut at every byte,
 * split after every record, with every smaller buffer, compressed, and truncated at every byte. The
 * first fault is an {@link AssertionError} that names the cut and the record lost or doubled.
 *
 * <p>Records are compared with {@code equals}, or by their encoding if their class has none.
 *
 * @param <T> the type of a record
 */
public final class FormatTester<T> {
  /** The work grows with the square of a sample's size. */
  private static final int MAX_SAMPLE_BYTES = 64 << 10;

  private final FormatIO.Read<T> read;
  private final boolean partialRecords;
  private final Duration timeout;

  private FormatTester(FormatIO.Read<T> read, boolean partialRecords, Duration timeout) {
    this.read = read;
    this.partialRecords = partialRecords;
    this.timeout = timeout;
  }

  /** Tests a format's own records. */
  public static <T> FormatTester<T> of(RecordFormat<T> format, Coder<T> coder) {
    return of(FormatIO.read(format, coder));
  }

  /** Tests a format's rows. */
  public static FormatTester<Row> of(RowFormat format, Schema schema) {
    return of(FormatIO.readRows(format, schema));
  }

  /** Tests a read with its options. It needs no {@code from}, and must have no error handler. */
  public static <T> FormatTester<T> of(FormatIO.Read<T> read) {
    return new FormatTester<>(read, true, Duration.ofSeconds(30));
  }

  /**
   * A truncated file must fail or end after a whole record. By default its last record may be cut
   * short, since most text formats cannot tell.
   */
  public FormatTester<T> withoutPartialRecords() {
    return new FormatTester<>(read, false, timeout);
  }

  /** How long one read of the sample may take before it counts as endless; 30 s by default. */
  public FormatTester<T> withTimeout(Duration limit) {
    if (limit.toMillis() <= 0) {
      throw new IllegalArgumentException("The timeout must be at least a millisecond");
    }
    return new FormatTester<>(read, partialRecords, limit);
  }

  /** Like {@link #assertReads(byte[], List)}, for UTF-8 text. */
  public void assertReads(String sample, List<? extends T> expected) {
    assertReads(sample.getBytes(UTF_8), expected);
  }

  /**
   * Throws {@link AssertionError} unless every way to read the sample gives these records.
   *
   * @param sample a file's content, without bad records: a few hundred bytes, and at most 64 KiB
   * @param expected its records, in file order
   */
  public void assertReads(byte[] sample, List<? extends T> expected) {
    if (sample.length > MAX_SAMPLE_BYTES) {
      throw new IllegalArgumentException(
          "A sample is read several times for each of its bytes, so it may have at most "
              + MAX_SAMPLE_BYTES
              + ", but this one has "
              + sample.length);
    }
    Watchdog watchdog = new Watchdog(timeout);
    try (SampleFile<T> file = new SampleFile<>(read)) {
      watchdog.run(
          () -> new Checks<>(file, sample, List.copyOf(expected), partialRecords, watchdog).run());
    }
  }
}
