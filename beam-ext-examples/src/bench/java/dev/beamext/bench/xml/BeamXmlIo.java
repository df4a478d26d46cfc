package dev.beamext.bench.xml;

import dev.beamext.bench.Contender;
import dev.beamext.bench.data.Shape;
import dev.beamext.bench.data.ValueParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.xml.bind.annotation.XmlRootElement;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.io.Read;
import org.apache.beam.sdk.io.xml.XmlIO;
import org.apache.beam.sdk.runners.TransformHierarchy;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.values.Row;

/** Trips through the source of Beam's XmlIO, which binds each record with JAXB. */
final class BeamXmlIo implements Contender.Reader {
  /** A record, with fields named as its elements are. */
  @XmlRootElement(name = "record")
  public static final class Trip {
    public Long trip_id;
    public Integer vendor_id;
    public String pickup_at;
    public String dropoff_at;
    public Integer passengers;
    public Double distance;
    public Integer rate_code;
    public String forwarded;
    public Integer pickup_zone;
    public Integer dropoff_zone;
    public String borough;
    public String payment;
    public Double fare;
    public Double tip;
    public Double tolls;
    public Double total;

    Row toRow(Row.Builder rows) {
      return rows.attachValues(
          trip_id,
          vendor_id,
          ValueParser.DATETIME.usual(pickup_at),
          ValueParser.DATETIME.usual(dropoff_at),
          passengers,
          distance,
          rate_code,
          forwarded,
          pickup_zone,
          dropoff_zone,
          borough,
          payment,
          fare,
          tip,
          tolls,
          total);
    }
  }

  private final Schema schema = Shape.TRIPS.schema();

  /** Building a pipeline is the only way to the source, and is no part of reading. */
  private final Map<Path, BoundedSource<?>> sources = new HashMap<>();

  @Override
  public void read(Path file, Consumer<Object> out) throws Exception {
    Row.Builder rows = Row.withSchema(schema);
    Contender.drain(
        sources.computeIfAbsent(file, BeamXmlIo::source),
        trip -> out.accept(((Trip) trip).toRow(rows)));
  }

  private static BoundedSource<?> source(Path file) {
    Pipeline pipeline = Pipeline.create();
    pipeline.apply(
        XmlIO.<Trip>read()
            .from(file.toString())
            .withRootElement("records")
            .withRecordElement("record")
            .withRecordClass(Trip.class));
    List<BoundedSource<?>> found = new ArrayList<>();
    pipeline.traverseTopologically(
        new Pipeline.PipelineVisitor.Defaults() {
          @Override
          public CompositeBehavior enterCompositeTransform(TransformHierarchy.Node node) {
            if (node.getTransform() instanceof Read.Bounded<?> bounded) {
              found.add(bounded.getSource());
            }
            return CompositeBehavior.ENTER_TRANSFORM;
          }
        });
    return found.get(0);
  }
}
