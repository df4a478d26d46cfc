package dev.beamext.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.junit.Assert.assertTrue;

import dev.beamext.io.FormatIO;
import dev.beamext.io.SchemaText;
import dev.beamext.io.formats.Csv;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.GZIPOutputStream;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.BoundedSource.BoundedReader;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Files of many times the heap, in a JVM of their own. */
public class SmallHeapTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  /** Prints each file's number of records, or its error. */
  public static void main(String[] files) {
    for (String file : files) {
      BoundedSource<Row> source =
          FormatIO.readRows(Csv.format(), SchemaText.parse("a:STRING")).from(file).toSource();
      long records = 0;
      try (BoundedReader<Row> reader = source.createReader(PipelineOptionsFactory.create())) {
        for (boolean more = reader.start(); more; more = reader.advance()) {
          records++;
        }
        System.out.println(records);
      } catch (IOException e) {
        System.out.println(e.getMessage());
      }
    }
  }

  /** The head, then zero bytes that take no room on the disk, with a line break every so often. */
  private String gigabyte(String head, long lineLength) throws IOException {
    File file = folder.newFile();
    try (RandomAccessFile out = new RandomAccessFile(file, "rw")) {
      out.write(head.getBytes(UTF_8));
      out.setLength(1L << 30);
      for (long end = lineLength; end < out.length(); end += lineLength) {
        out.seek(end);
        out.write('\n');
      }
    }
    return file.toString();
  }

  private List<String> java(String heap, int status, Class<?> main, String... args)
      throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("java.home") + "/bin/java",
                "-Xmx" + heap,
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=error",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    command.addAll(List.of(args));
    File output = folder.newFile();
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output).start();
    try {
      assertTrue("The JVM hangs", process.waitFor(90, TimeUnit.SECONDS));
    } finally {
      process.destroyForcibly();
    }
    List<String> lines =
        Files.readString(output.toPath())
            .lines()
            .filter(line -> !line.matches("\\d+ s: .*"))
            .toList();
    assertThat(lines.toString(), process.waitFor(), is(status));
    return lines;
  }

  @Test
  public void aValidFileIsReadAndEndlessRecordsAreRefused() throws Exception {
    assertThat(
        java(
            "256m",
            0,
            SmallHeapTest.class,
            gigabyte("a\n", 1 << 16),
            gigabyte("", 1L << 30),
            gigabyte("a\n\"", 1 << 20)),
        contains(
            is("16384"),
            containsString("byte 0: the record here is longer than the limit"),
            containsString("byte 2: the record here is longer than the limit")));
  }

  @Test
  public void convertNamesARunnerForWhatTheDirectOneCannotHold() throws Exception {
    assertThat(
        java("256m", 1, Convert.class, "--format=csv", "--input=" + gigabyte("a\n", 1 << 20)),
        contains(containsString("--runner=FlinkRunner")));
    File packed = folder.newFile("rows.csv.gz");
    try (OutputStream out = new GZIPOutputStream(new FileOutputStream(packed))) {
      out.write(("a\n" + "some text\n".repeat(5_000_000)).getBytes(UTF_8));
    }
    assertThat(
        java("64m", 1, Convert.class, "--schema=a:STRING", "--input=" + packed),
        contains(containsString("--runner=FlinkRunner")));
  }
}
