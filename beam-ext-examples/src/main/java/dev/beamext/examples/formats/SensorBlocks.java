package dev.beamext.examples.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.beamext.io.spi.Boundary;
import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.MalformedRecordException;
import dev.beamext.io.spi.RecordFormat;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.RecordReader;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.zip.CRC32;

/**
 * A binary format that splits as Avro's does. Numbers are big-endian.
 *
 * <pre>
 * file   = header block*
 * header = "SNS1" sensor:int32 marker:16 random bytes
 * block  = count:uint16 (time:int64 value:float64){count} crc32:int32 marker
 * </pre>
 */
public final class SensorBlocks implements RecordFormat<SensorBlocks.Reading> {
  private static final byte[] MAGIC = "SNS1".getBytes(US_ASCII);
  private static final int MARKER_BYTES = 16;
  private static final int READING_BYTES = Long.BYTES + Double.BYTES;

  /** One measurement. The sensor's number comes from the file's header. */
  public record Reading(int sensor, long time, double value) implements Serializable {}

  @Override
  public RecordReader<Reading> open(RecordInput in) throws IOException {
    if (!Arrays.equals(in.readBytes(MAGIC.length), MAGIC)) {
      throw in.failure("the file does not start with SNS1.");
    }
    int sensor = next(in, Integer.BYTES).getInt();
    byte[] marker = in.readBytes(MARKER_BYTES);
    in.seekRange(Boundary.after(marker));
    Queue<Reading> pending = new ArrayDeque<>();
    return () -> {
      while (pending.isEmpty() && in.tryClaim()) {
        ByteBuffer block = readBlock(in, marker);
        while (block.hasRemaining()) {
          pending.add(new Reading(sensor, block.getLong(), block.getDouble()));
        }
      }
      return pending.poll();
    };
  }

  private static ByteBuffer readBlock(ByteInput in, byte[] marker) throws IOException {
    int count = Short.toUnsignedInt(next(in, Short.BYTES).getShort());
    byte[] readings = in.readBytes(count * READING_BYTES);
    int checksum = next(in, Integer.BYTES).getInt();
    if (!Arrays.equals(in.readBytes(MARKER_BYTES), marker)) {
      throw in.failure("this block does not end with the file's sync marker.");
    }
    CRC32 crc = new CRC32();
    crc.update(readings);
    if ((int) crc.getValue() != checksum) {
      throw new MalformedRecordException("the block's checksum is wrong.");
    }
    return ByteBuffer.wrap(readings);
  }

  private static ByteBuffer next(ByteInput in, int bytes) throws IOException {
    return ByteBuffer.wrap(in.readBytes(bytes));
  }
}
