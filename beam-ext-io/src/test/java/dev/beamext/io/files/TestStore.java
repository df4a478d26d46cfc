package dev.beamext.io.files;

import static org.junit.Assert.assertEquals;

import dev.beamext.io.Reads;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import org.apache.beam.sdk.io.FileSystem;
import org.apache.beam.sdk.io.FileSystemRegistrar;
import org.apache.beam.sdk.io.FileSystemUtils;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.fs.CreateOptions;
import org.apache.beam.sdk.io.fs.MatchResult;
import org.apache.beam.sdk.io.fs.MatchResult.Metadata;
import org.apache.beam.sdk.io.fs.MoveOptions;
import org.apache.beam.sdk.metrics.Lineage;
import org.apache.beam.sdk.options.PipelineOptions;
import org.junit.rules.ExternalResource;

/**
 * An object store in memory, under {@code store://}. It counts the calls that would each be a round
 * trip and makes each wait, misbehaves on request, and fails a test that leaves a channel open.
 */
public final class TestStore extends ExternalResource {
  private static volatile TestStore current;

  private final Map<String, byte[]> objects = new TreeMap<>();
  final Set<String> lineage = new TreeSet<>();
  boolean seekEfficient = true;
  IntSupplier readSize = () -> Integer.MAX_VALUE;

  /** The read that takes {@link #fetched} past this fails, once. */
  long failAfter = Long.MAX_VALUE;

  /** The wait for the store's answer to a listing, an open or a seek. */
  Runnable latency = () -> LockSupport.parkNanos(200_000);

  int listings;
  int opens;
  int seeks;
  long fetched;
  private int openChannels;

  @Override
  protected void before() {
    current = this;
    FileSystems.setDefaultPipelineOptions(Reads.OPTIONS);
  }

  @Override
  protected void after() {
    assertEquals("open channels", 0, openChannels);
  }

  String put(String name, byte[] content) {
    objects.put("store://bucket/" + name, content);
    return "store://bucket/" + name;
  }

  void resetCounts() {
    listings = 0;
    opens = 0;
    seeks = 0;
    fetched = 0;
  }

  private MatchResult match(String spec) {
    listings++;
    latency.run();
    Pattern pattern = Pattern.compile(FileSystemUtils.wildcardToRegexp(spec));
    return MatchResult.create(
        MatchResult.Status.OK,
        objects.keySet().stream()
            .filter(pattern.asMatchPredicate())
            .map(
                name ->
                    Metadata.builder()
                        .setResourceId(new StoreName(name))
                        .setSizeBytes(objects.get(name).length)
                        .setIsReadSeekEfficient(seekEfficient)
                        .build())
            .toList());
  }

  private final class Channel implements SeekableByteChannel {
    private final byte[] content;
    private long position;
    private boolean open = true;

    Channel(byte[] content) {
      this.content = content;
      opens++;
      latency.run();
      openChannels++;
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
      if (position >= content.length) {
        return -1;
      }
      int count =
          Math.min(
              Math.min(into.remaining(), readSize.getAsInt()), content.length - (int) position);
      fetched += count;
      if (fetched > failAfter) {
        failAfter = Long.MAX_VALUE;
        throw new IOException("connection reset");
      }
      into.put(content, (int) position, count);
      position += count;
      return count;
    }

    @Override
    public long position() {
      return position;
    }

    @Override
    public SeekableByteChannel position(long target) {
      if (target != position) {
        seeks++;
        latency.run();
      }
      position = target;
      return this;
    }

    @Override
    public long size() {
      return content.length;
    }

    @Override
    public int write(ByteBuffer from) {
      throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
      throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
      return open;
    }

    @Override
    public void close() {
      openChannels -= open ? 1 : 0;
      open = false;
    }
  }

  private static final class Adapter extends FileSystem<StoreName> {
    @Override
    protected List<MatchResult> match(List<String> specs) {
      return specs.stream().map(current::match).toList();
    }

    @Override
    protected ReadableByteChannel open(StoreName name) throws IOException {
      byte[] content = current.objects.get(name.name());
      if (content == null) {
        throw new FileNotFoundException(name.name());
      }
      return current.new Channel(content);
    }

    @Override
    protected StoreName matchNewResource(String spec, boolean folder) {
      return new StoreName(folder && !spec.endsWith("/") ? spec + "/" : spec);
    }

    @Override
    protected void reportLineage(StoreName name, Lineage unused, LineageLevel level) {
      current.lineage.add(name.name());
    }

    @Override
    protected String getScheme() {
      return "store";
    }

    @Override
    protected WritableByteChannel create(StoreName name, CreateOptions options) {
      throw new UnsupportedOperationException();
    }

    @Override
    protected void copy(List<StoreName> from, List<StoreName> to) {
      throw new UnsupportedOperationException();
    }

    @Override
    protected void rename(List<StoreName> from, List<StoreName> to, MoveOptions... options) {
      throw new UnsupportedOperationException();
    }

    @Override
    protected void delete(Collection<StoreName> names) {
      throw new UnsupportedOperationException();
    }
  }

  /** Found by Beam's service loader. */
  public static final class Registrar implements FileSystemRegistrar {
    @Override
    public Iterable<FileSystem<?>> fromOptions(PipelineOptions options) {
      return List.of(new Adapter());
    }
  }
}
