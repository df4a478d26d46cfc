package dev.beamext.io.internal.ranges;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.apache.beam.sdk.coders.ByteArrayCoder;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.CoderException;
import org.apache.beam.sdk.coders.NullableCoder;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.coders.StructuredCoder;
import org.apache.beam.sdk.coders.VarLongCoder;
import org.jspecify.annotations.Nullable;

/**
 * Encodes a record or a {@link Fault}. Runners keep this encoding in snapshots, so a new form needs
 * a new first byte.
 */
public final class RecordOrFaultCoder extends StructuredCoder<Object> {
  private static final long serialVersionUID = 1L;
  private static final int RECORD = 0;
  private static final int FAULT = 1;
  private static final Coder<String> TEXT = StringUtf8Coder.of();
  private static final Coder<@Nullable String> OPTIONAL_TEXT = NullableCoder.of(TEXT);

  private final Coder<Object> records;

  @SuppressWarnings("unchecked") // Whatever is not a Fault is one of its records.
  public RecordOrFaultCoder(Coder<?> records) {
    this.records = (Coder<Object>) records;
  }

  @Override
  public void encode(Object value, OutputStream out) throws IOException {
    if (!(value instanceof Fault)) {
      out.write(RECORD);
      records.encode(value, out);
      return;
    }
    Fault fault = (Fault) value;
    out.write(FAULT);
    TEXT.encode(fault.file, out);
    VarLongCoder.of().encode(fault.offset, out);
    OPTIONAL_TEXT.encode(fault.column, out);
    TEXT.encode(fault.reason, out);
    ByteArrayCoder.of().encode(fault.raw, out);
  }

  @Override
  public Object decode(InputStream in) throws IOException {
    int form = in.read();
    if (form == RECORD) {
      return records.decode(in);
    }
    if (form != FAULT) {
      throw new CoderException("Unknown form of record or fault: " + form);
    }
    return new Fault(
        TEXT.decode(in),
        VarLongCoder.of().decode(in),
        OPTIONAL_TEXT.decode(in),
        TEXT.decode(in),
        ByteArrayCoder.of().decode(in));
  }

  @Override
  public Object structuralValue(Object value) {
    return value instanceof Fault ? value : records.structuralValue(value);
  }

  @Override
  public List<? extends Coder<?>> getCoderArguments() {
    return List.of(records);
  }

  @Override
  public void verifyDeterministic() throws NonDeterministicException {
    records.verifyDeterministic();
  }
}
