package dev.beamext.bench.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;

/** Writes each input once, under {@code target}. */
public final class Inputs {
  /** The size of a usual input. */
  public static final long USUAL = Long.getLong("bench.bytes", 80_000_000);

  /** Writes a file or fills a folder. */
  public interface Maker {
    void make(Path path) throws Exception;
  }

  private Inputs() {}

  /** The input of this name, made if it is not there. */
  public static Path cached(String name, Maker maker) throws Exception {
    Path path =
        Files.createDirectories(Path.of("target", "bench-inputs")).resolve(name).toAbsolutePath();
    if (!Files.exists(path)) {
      Path partial = Files.createTempDirectory(path.getParent(), "partial").resolve(name);
      maker.make(partial);
      Files.move(partial, path);
      Files.delete(partial.getParent());
    }
    return path;
  }

  /** A head, then records up to the first that reaches {@code size}, then a tail. */
  public static Path text(
      String name, long size, Charset charset, String head, Supplier<String> records, String tail)
      throws Exception {
    return cached(
        size + "-" + name,
        path -> {
          try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(path))) {
            out.write(head.getBytes(charset));
            for (long written = 0; written < size; ) {
              byte[] record = records.get().getBytes(charset);
              out.write(record);
              written += record.length;
            }
            out.write(tail.getBytes(charset));
          }
        });
  }

  /** A shape as UTF-8 CSV, with LF and with quotes only where they are needed. */
  public static Path csv(Shape shape, long size) throws Exception {
    return csv(shape.name(), shape, size, UTF_8, record -> csvLine(record, false) + "\n");
  }

  /** A shape as CSV, with each line, the header too, made by {@code line}. */
  public static Path csv(
      String name, Shape shape, long size, Charset charset, Function<String[], String> line)
      throws Exception {
    Supplier<String[]> records = shape.records();
    String header = line.apply(shape.schema().getFieldNames().toArray(String[]::new));
    return text(name + ".csv", size, charset, header, () -> line.apply(records.get()), "");
  }

  public static String csvLine(String[] record, boolean quoteAll) {
    StringJoiner line = new StringJoiner(",");
    for (String value : record) {
      boolean quoted =
          value != null
              && (quoteAll || value.contains(",") || value.contains("\"") || value.contains("\n"));
      line.add(quoted ? '"' + value.replace("\"", "\"\"") + '"' : Objects.toString(value, ""));
    }
    return line.toString();
  }
}
