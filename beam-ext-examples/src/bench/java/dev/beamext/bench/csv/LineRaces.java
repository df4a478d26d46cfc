package dev.beamext.bench.csv;

import dev.beamext.bench.Contender;
import dev.beamext.bench.Contender.Role;
import dev.beamext.bench.Race;
import dev.beamext.bench.data.Inputs;
import dev.beamext.bench.data.Shape;
import dev.beamext.io.FormatIO;
import dev.beamext.io.formats.Lines;
import java.util.List;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.io.TextSource;
import org.apache.beam.sdk.io.fs.EmptyMatchTreatment;
import org.apache.beam.sdk.options.ValueProvider.StaticValueProvider;

/** Lines of text, beside Beam's own source. */
public final class LineRaces {
  private LineRaces() {}

  public static List<Race> all() {
    List<Contender> contenders =
        List.of(
            Contender.ours(FormatIO.read(Lines.format(), StringUtf8Coder.of())),
            new Contender(
                "Beam's TextSource",
                Role.USUAL,
                (file, out) ->
                    Contender.drain(
                        new TextSource(
                            StaticValueProvider.of(file.toString()),
                            EmptyMatchTreatment.DISALLOW,
                            null),
                        out)));
    return List.of(
        new Race("lines/ascii", () -> Inputs.csv(Shape.TRIPS, Inputs.USUAL), contenders),
        new Race("lines/reviews", () -> Inputs.csv(Shape.REVIEWS, Inputs.USUAL), contenders));
  }
}
