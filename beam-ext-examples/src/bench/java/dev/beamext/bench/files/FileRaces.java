package dev.beamext.bench.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.bench.Checksum;
import dev.beamext.bench.Contender;
import dev.beamext.bench.Contender.Role;
import dev.beamext.bench.Race;
import dev.beamext.bench.Subject;
import dev.beamext.bench.csv.CsvPeers;
import dev.beamext.bench.data.Inputs;
import dev.beamext.bench.data.Shape;
import dev.beamext.io.FormatIO;
import dev.beamext.io.formats.Csv;
import dev.beamext.io.formats.Lines;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.fs.MatchResult.Metadata;

/** Compressed files, on one thread and on two, and the planning of many files. */
public final class FileRaces {
  private static final String SMALL_FILE = "id,note\n1,small\n";

  private FileRaces() {}

  public static List<Race> all() {
    return List.of(
        compressed("gzip", Packed.GZIP),
        compressed("zstd", Packed.ZSTD),
        compressed("bzip2", Packed.BZIP2),
        // A plain file shows what the machine's second core can give.
        new Race(
            "parallel/plain",
            () -> Inputs.csv(Shape.REVIEWS, Inputs.USUAL),
            List.of(onTwoAndOne(Shape.REVIEWS))),
        parallel("bzip2", Packed.BZIP2, Shape.REVIEWS),
        parallel("bgzf", Packed.BGZF, Shape.REVIEWS),
        parallel("zstd-frames", Packed.ZSTD_FRAMES, Shape.REVIEWS),
        // The worst case: with no quotes in the file, a cut looks ahead by the record limit.
        parallel("bgzf-no-quotes", Packed.BGZF, Shape.TRIPS),
        planning(10_000),
        planning(100_000));
  }

  public static List<Subject> subjects() {
    CsvPeers peers = new CsvPeers(Shape.TRIPS.schema(), Shape.TRIPS.schema(), UTF_8);
    return Stream.of(Packed.GZIP, Packed.BGZF, Packed.ZSTD, Packed.BZIP2, Packed.XZ, Packed.ZIP)
        .map(
            packed ->
                Subject.ofTrips(
                    "csv" + packed.extension,
                    size -> packed.input(Shape.TRIPS, size),
                    Csv.format(),
                    new Contender(
                        "FastCSV, tuned",
                        Role.TUNED,
                        (file, out) -> peers.fastCsvTuned(packed.open(file), out)),
                    "--format=csv"))
        .toList();
  }

  /** Speed is counted in decompressed bytes. */
  private static Race race(
      String name, Packed packed, Callable<Path> input, Contender... contenders) {
    return new Race(
        name, input, file -> packed.plainOf(file).toFile().length(), List.of(contenders));
  }

  private static Race compressed(String name, Packed packed) {
    Contender ours = Contender.ours(FormatIO.readRows(Csv.format(), Shape.TRIPS.schema()));
    return race(
        "compressed/" + name,
        packed,
        () -> packed.input(Shape.TRIPS),
        ours,
        new Contender(
            "decompress, then read the plain file",
            Role.OTHER,
            (file, out) -> {
              packed.decompress(file);
              ours.reader().read(packed.plainOf(file), out);
            }));
  }

  private static Race parallel(String name, Packed packed, Shape shape) {
    return race(
        "parallel/" + name, packed, () -> packed.input(shape, Inputs.USUAL), onTwoAndOne(shape));
  }

  private static Contender[] onTwoAndOne(Shape shape) {
    FormatIO.Read<?> read = FormatIO.readRows(Csv.format(), shape.schema());
    return new Contender[] {
      new Contender(
          "beam-ext, two threads", Role.OURS, (file, out) -> onThreads(2, read, file, out)),
      new Contender(
          "beam-ext, one thread", Role.OTHER, (file, out) -> onThreads(1, read, file, out))
    };
  }

  /** Plans a bundle for each thread and reads them. It gives a digest of the rows in any order. */
  private static void onThreads(int threads, FormatIO.Read<?> read, Path file, Consumer<Object> out)
      throws Exception {
    List<Callable<Long>> tasks = new ArrayList<>();
    for (BoundedSource<?> bundle :
        read.from(file.toString())
            .toSource()
            .split(Files.size(file) / threads, Contender.Defaults.OPTIONS)) {
      tasks.add(() -> digest(bundle));
    }
    if (tasks.size() != threads) {
      throw new IllegalStateException(file + " gave " + tasks.size() + " bundles");
    }
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      long sum = 0;
      for (Future<Long> digest : pool.invokeAll(tasks)) {
        sum += digest.get();
      }
      out.accept(sum);
    } finally {
      pool.shutdown();
    }
  }

  private static long digest(BoundedSource<?> bundle) throws Exception {
    long[] sum = {0};
    Contender.drain(
        bundle,
        row -> {
          Checksum checksum = new Checksum();
          checksum.accept(row);
          sum[0] += checksum.value();
        });
    return sum[0];
  }

  /**
   * Each contender gives the files' total size. Speed is counted in thousands of files a second.
   */
  private static Race planning(int files) {
    return new Race(
        "planning/" + files,
        () -> Inputs.cached(files + "-files", folder -> fill(folder, files)),
        folder -> files * 1000L,
        List.of(
            new Contender("beam-ext", Role.OURS, (folder, out) -> out.accept(plan(folder))),
            new Contender(
                "the listing alone", Role.OTHER, (folder, out) -> out.accept(list(folder)))));
  }

  private static void fill(Path folder, int files) throws Exception {
    Files.createDirectories(folder);
    for (int i = 0; i < files; i++) {
      Files.writeString(folder.resolve("part-" + i + ".csv"), SMALL_FILE);
    }
  }

  private static long plan(Path folder) throws Exception {
    BoundedSource<String> source =
        FormatIO.read(Lines.format(), StringUtf8Coder.of()).from(folder + "/*.csv").toSource();
    long bundleSize = source.getEstimatedSizeBytes(Contender.Defaults.OPTIONS) / 100;
    long total = 0;
    for (BoundedSource<String> bundle : source.split(bundleSize, Contender.Defaults.OPTIONS)) {
      total += bundle.getEstimatedSizeBytes(Contender.Defaults.OPTIONS);
    }
    return total;
  }

  private static long list(Path folder) throws Exception {
    return FileSystems.match(folder + "/*.csv").metadata().stream()
        .mapToLong(Metadata::sizeBytes)
        .sum();
  }
}
