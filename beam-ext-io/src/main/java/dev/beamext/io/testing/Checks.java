package dev.beamext.io.testing;

import static dev.beamext.io.testing.Outcome.OPTIONS;
import static org.apache.beam.sdk.io.Compression.BZIP2;
import static org.apache.beam.sdk.io.Compression.GZIP;
import static org.apache.beam.sdk.io.Compression.UNCOMPRESSED;

import dev.beamext.io.FormatIO;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.Compression;
import org.apache.beam.sdk.util.CoderUtils;
import org.apache.beam.sdk.util.SerializableUtils;
import org.jspecify.annotations.Nullable;

/** The ways to read one sample, from the plainest on, so that the first fault is the simplest. */
final class Checks<T> {
  private final SampleFile<T> file;
  private final byte[] sample;
  private final List<T> expected;
  private final boolean partialRecords;
  private final Watchdog steps;
  private final FormatIO.Read<T> read;
  private final BoundedSource<T> source;
  private final Comparison<T> comparison;

  Checks(
      SampleFile<T> file, byte[] sample, List<T> expected, boolean partialRecords, Watchdog steps)
      throws IOException {
    this.file = file;
    this.sample = sample;
    this.expected = expected;
    this.partialRecords = partialRecords;
    this.steps = steps;
    this.read = file.holding(sample, UNCOMPRESSED);
    this.source = read.toSource();
    this.comparison = new Comparison<>(source.getOutputCoder());
  }

  void run() throws Exception {
    serialisation(whole());
    twoReaders();
    everyCut();
    manyRanges();
    dynamicSplits();
    smallBuffers();
    compression();
    truncation();
  }

  private Outcome<T> outcome() {
    return new Outcome<>(2 * expected.size() + sample.length + 1);
  }

  private void verify(Outcome<T> outcome) {
    String difference = comparison.difference(expected, outcome.records);
    if (outcome.error != null) {
      fail(difference == null ? "the read fails" : difference + " and the read fails", outcome);
    }
    failIf(difference, outcome);
  }

  private void failIf(@Nullable String fault, Outcome<T> outcome) {
    if (fault != null) {
      fail(fault, outcome);
    }
  }

  private void fail(String fault, Outcome<T> outcome) {
    IOException error = outcome.error;
    throw (AssertionError)
        steps.error(fault + (error == null ? "." : ": " + error.getMessage())).initCause(error);
  }

  private List<T> whole() throws IOException {
    steps.begin("Read whole");
    Outcome<T> outcome = outcome().read(source);
    verify(outcome);
    return outcome.records;
  }

  private void serialisation(List<T> records) throws IOException {
    steps.begin("With the format serialised, as a runner sends it to a worker");
    verify(outcome().read(SerializableUtils.clone(source)));
    steps.begin("Encoded and decoded by the coder");
    Outcome<T> decoded = outcome();
    for (T record : records) {
      decoded.records.add(CoderUtils.clone(source.getOutputCoder(), record));
    }
    verify(decoded);
  }

  /** A runner shares one format between its threads, so only a reader may hold state. */
  private void twoReaders() throws IOException {
    steps.begin("With two readers of one format taking turns");
    Outcome<T> first = outcome();
    Outcome<T> second = outcome();
    try (Outcome<T>.Cursor ahead = first.open(source);
        Outcome<T>.Cursor behind = second.open(source)) {
      ahead.take(1);
      while (ahead.take(1)) {
        behind.take(1);
      }
      behind.take(Integer.MAX_VALUE);
    }
    verify(first);
    verify(second);
  }

  /** Two ranges. They cannot be asked for, but a split after the first record gives them. */
  private void everyCut() throws Exception {
    for (int cut = 1; cut < sample.length; cut++) {
      splitAfter(1, cut, "Cut at byte " + cut);
    }
  }

  /** Splits at a byte once so many records are read, unless the reader has claimed that byte. */
  private boolean splitAfter(int records, int cut, String step) throws Exception {
    steps.begin(step);
    Outcome<T> outcome = outcome();
    BoundedSource<T> rest;
    try (Outcome<T>.Cursor cursor = outcome.open(source)) {
      cursor.take(records);
      rest = cursor.reader.splitAtFraction((cut + 0.5) / sample.length);
      if (rest == null || rest.getEstimatedSizeBytes(OPTIONS) != sample.length - cut) {
        return false;
      }
      cursor.take(Integer.MAX_VALUE);
    }
    verify(outcome.read(rest));
    return true;
  }

  /** These also cut the head of the file, and give ranges in which no record starts. */
  private void manyRanges() throws Exception {
    for (int size = 1; size < sample.length; size *= 3) {
      steps.begin("Cut into ranges of " + bytes(size));
      verify(outcome().readInRanges(source, size));
    }
  }

  /** After each record, a split as near to the reader as it allows and one halfway to the end. */
  private void dynamicSplits() throws Exception {
    int near = 1;
    for (int records = 2; records <= expected.size(); records++) {
      String step = "Split after record " + records + " at byte ";
      while (near < sample.length && !splitAfter(records, near, step + near)) {
        near++;
      }
      int far = (near + sample.length) / 2;
      splitAfter(records, far, step + far);
    }
  }

  private void smallBuffers() throws Exception {
    for (int size = 1; size <= sample.length; size++) {
      BoundedSource<T> buffered = read.withBufferSize(size).toSource();
      steps.begin("With a buffer of " + bytes(size));
      verify(outcome().read(buffered));
      if (size <= 16) {
        int range = 1 + sample.length / (size + 1);
        steps.begin("With ranges of " + bytes(range) + " and a buffer of " + size);
        verify(outcome().readInRanges(buffered, range));
      }
    }
  }

  private void compression() throws Exception {
    for (Compression codec : List.of(GZIP, BZIP2)) {
      steps.begin("Compressed with " + codec);
      byte[] stored = SampleFile.compress(sample, codec);
      verify(outcome().readInRanges(file.holding(stored, codec).toSource(), 1 + stored.length / 3));

      steps.begin("Compressed with " + codec + " and then truncated");
      Outcome<T> outcome =
          outcome().read(file.holding(Arrays.copyOf(stored, stored.length / 2), codec).toSource());
      if (outcome.error == null && !expected.isEmpty()) {
        fail("the read does not fail, so the format must be swallowing an IOException", outcome);
      }
    }
  }

  private void truncation() throws Exception {
    for (int length = 0; length < sample.length; length++) {
      steps.begin("Truncated to " + bytes(length));
      BoundedSource<T> truncated =
          file.holding(Arrays.copyOf(sample, length), UNCOMPRESSED).toSource();
      Outcome<T> whole = outcome().read(truncated);
      verifyError(whole);
      List<T> sure = new ArrayList<>(whole.records);
      if (partialRecords && !sure.isEmpty()) {
        sure.remove(sure.size() - 1);
      }
      int count = Math.min(sure.size(), expected.size());
      failIf(comparison.difference(expected.subList(0, count), sure), whole);

      // A cut near the end makes the boundary meet the record that is cut short.
      int range = Math.max(1, length * 4 / 5);
      steps.begin("Truncated to " + bytes(length) + " and cut at byte " + range);
      Outcome<T> cut = outcome().readInRanges(truncated, range);
      verifyError(cut);
      if (cut.error == null && whole.error != null) {
        fail("the ranges miss a fault that a whole read finds", whole);
      } else if (cut.error == null) {
        failIf(comparison.difference(whole.records, cut.records), cut);
      }
    }
  }

  /** Bad input may fail a read, but only with an error that the format meant. */
  private void verifyError(Outcome<T> outcome) {
    IOException error = outcome.error;
    if (error != null
        && (!(error instanceof UnreadableFileException)
            || error.getCause() instanceof RuntimeException)) {
      fail(
          "the format should throw in.failure(...) or a MalformedRecordException, but crashes",
          outcome);
    }
  }

  private static String bytes(int count) {
    return count + (count == 1 ? " byte" : " bytes");
  }
}
