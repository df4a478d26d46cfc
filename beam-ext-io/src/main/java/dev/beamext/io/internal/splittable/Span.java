package dev.beamext.io.internal.splittable;

import com.google.auto.value.AutoValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import org.apache.beam.sdk.coders.AtomicCoder;
import org.apache.beam.sdk.coders.BooleanCoder;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.CoderException;
import org.apache.beam.sdk.coders.VarLongCoder;

/** The restriction: the records that start in {@code [start, end)}. */
@AutoValue
public abstract class Span implements Serializable {
  private static final long serialVersionUID = 1L;

  abstract long start();

  abstract long end();

  /** A record start before this span, if a checkpoint left one known; see {@code Claims.anchor}. */
  abstract long anchor();

  /** Whether the next span finds its start by a search from {@link #end}. */
  abstract boolean endsAtSeam();

  static Span of(long start, long end, long anchor, boolean endsAtSeam) {
    return new AutoValue_Span(start, end, anchor, endsAtSeam);
  }

  /** Runners keep this encoding in snapshots, so a new form needs a new first byte. */
  static final class SpanCoder extends AtomicCoder<Span> {
    private static final long serialVersionUID = 1L;
    private static final int FORM = 1;
    private static final Coder<Long> OFFSET = VarLongCoder.of();

    @Override
    public void encode(Span span, OutputStream out) throws IOException {
      out.write(FORM);
      OFFSET.encode(span.start(), out);
      OFFSET.encode(span.end(), out);
      OFFSET.encode(span.anchor() + 1, out);
      BooleanCoder.of().encode(span.endsAtSeam(), out);
    }

    @Override
    public Span decode(InputStream in) throws IOException {
      int form = in.read();
      if (form != FORM) {
        throw new CoderException("Unknown form of span: " + form);
      }
      return of(
          OFFSET.decode(in),
          OFFSET.decode(in),
          OFFSET.decode(in) - 1,
          BooleanCoder.of().decode(in));
    }
  }
}
