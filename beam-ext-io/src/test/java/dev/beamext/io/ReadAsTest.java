package dev.beamext.io;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.junit.Assert.assertEquals;

import com.google.auto.value.AutoValue;
import dev.beamext.io.formats.Csv;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import org.apache.beam.sdk.schemas.AutoValueSchema;
import org.apache.beam.sdk.schemas.JavaBeanSchema;
import org.apache.beam.sdk.schemas.JavaFieldSchema;
import org.apache.beam.sdk.schemas.annotations.DefaultSchema;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.values.PCollection;
import org.jspecify.annotations.Nullable;
import org.junit.Rule;
import org.junit.Test;

public class ReadAsTest {
  @Rule public final TestFiles files = new TestFiles();
  @Rule public final TestPipeline pipeline = TestPipeline.create();

  public enum Size {
    SMALL,
    LARGE
  }

  record Parcel(long parcelId, Size size, LocalDate sent, @Nullable Double weight) {}

  @DefaultSchema(JavaFieldSchema.class)
  public static class Pojo {
    public long parcelId;
    public Size size;
  }

  @DefaultSchema(JavaBeanSchema.class)
  public static class Bean {
    private long parcelId;

    public long getParcelId() {
      return parcelId;
    }

    public void setParcelId(long parcelId) {
      this.parcelId = parcelId;
    }
  }

  @AutoValue
  @DefaultSchema(AutoValueSchema.class)
  abstract static class Value {
    abstract long getParcelId();
  }

  private <T> FormatIO.Read<T> as(Class<T> type) throws IOException {
    return FormatIO.readAs(Csv.format(), type)
        .from(files.write("Parcel ID,size,sent,weight\n7,large,2026-03-02,\n"));
  }

  @Test
  public void recordsPassThroughAPipeline() throws IOException {
    PCollection<Parcel> parcels = pipeline.apply(as(Parcel.class));
    PAssert.that(parcels)
        .containsInAnyOrder(new Parcel(7, Size.LARGE, LocalDate.of(2026, 3, 2), null));
    assertThat(parcels.getSchema().getFieldNames(), contains("parcelId", "size", "sent", "weight"));
    pipeline.run();
  }

  @Test
  public void pojosBeansAndAutoValuesAreFilledByName() throws IOException {
    Pojo pojo = Reads.records(as(Pojo.class)).get(0);
    assertEquals(List.of(7L, Size.LARGE), List.of(pojo.parcelId, pojo.size));
    assertThat(Reads.records(as(Bean.class)).get(0).getParcelId(), is(7L));
    assertThat(Reads.records(as(Value.class)).get(0).getParcelId(), is(7L));
  }

  @Test
  public void onlyARecordTakesCellsByPosition() throws IOException {
    String file = files.write("7,small,2026-03-02,1.5\n");
    assertThat(
        Reads.records(FormatIO.readAs(Csv.format().withoutHeader(), Parcel.class).from(file))
            .get(0)
            .weight(),
        is(1.5));
    assertThat(
        Reads.failure(FormatIO.readAs(Csv.format().withoutHeader(), Pojo.class).from(file)),
        containsString("withColumnNames"));
  }

  @Test
  public void aClassWithoutASchemaIsToldHowToGetOne() throws IOException {
    assertThat(Reads.failure(as(Thread.class)), containsString("@DefaultSchema"));
  }
}
