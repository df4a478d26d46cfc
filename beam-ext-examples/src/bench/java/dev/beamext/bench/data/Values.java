package dev.beamext.bench.data;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.beam.sdk.schemas.Schema;

/** Makes up values from one seed. */
final class Values {
  static final List<String> WORLD =
      List.of("хорошо", "доставка", "とても良い", "配送", "πολύ", "ممتاز", "größer", "👍", "품질");
  static final List<String> WESTERN =
      List.of(
          "café", "naïve", "größer", "20€", "déjà", "und", "pour", "mañana", "livraison", "prix");
  private static final List<String> ENGLISH =
      List.of(
          ("a an the it we so but very not with after before this that lamp kettle cable handle cover"
                  + " charger parcel works broke fits came late early cheap solid bright quiet heavy would"
                  + " again returned ordered expected comfortable instructions wonderful")
              .split(" ", -1));
  private static final List<String> BOROUGHS =
      List.of("Manhattan", "Manhattan", "Brooklyn", "Queens", "Bronx", "Staten Island");
  private static final List<String> PAYMENTS = List.of("card", "card", "card", "cash", "dispute");
  private static final long NEW_YEAR = Instant.parse("2025-01-01T00:00:00Z").getEpochSecond();
  private static final int YEAR = 365 * 86_400;

  private final Random random = new Random(1);
  private final Schema schema;
  private long id = 1_000_000_000L;

  Values(Schema schema) {
    this.schema = schema;
  }

  String[] each(IntFunction<String> column) {
    return IntStream.range(0, schema.getFieldCount()).mapToObj(column).toArray(String[]::new);
  }

  String[] trip() {
    long pickup = NEW_YEAR + random.nextInt(YEAR);
    int distance = (int) (random.nextDouble() * random.nextDouble() * 3000);
    int fare = 300 + distance * 28 / 10;
    int tip = random.nextInt(1500);
    int tolls = chance(0.1) ? 694 : 0;
    boolean known = chance(0.95);
    return new String[] {
      Long.toString(id++),
      upTo(2),
      Instant.ofEpochSecond(pickup).toString(),
      Instant.ofEpochSecond(pickup + 60 + random.nextInt(3600)).toString(),
      known ? upTo(6) : null,
      scaled(distance, 2),
      known ? upTo(5) : null,
      known ? (chance(0.02) ? "Y" : "N") : null,
      upTo(265),
      upTo(265),
      pick(BOROUGHS),
      pick(PAYMENTS),
      scaled(fare, 2),
      scaled(tip, 2),
      scaled(tolls, 2),
      scaled(fare + tip + tolls, 2)
    };
  }

  String[] review() {
    StringBuilder body = new StringBuilder();
    for (int left = 1 + random.nextInt(12); left > 0; left--) {
      body.append(sentence());
    }
    return new String[] {
      Long.toString(4_000_000_000L + id++),
      String.format("B%09X", random.nextLong(1L << 36)),
      upTo(5),
      Integer.toString(random.nextInt(1 + random.nextInt(300))),
      Boolean.toString(chance(0.8)),
      LocalDate.of(2016, 1, 1).plusDays(random.nextInt(3650)).toString(),
      phrase(2 + random.nextInt(6)),
      body.toString().strip()
    };
  }

  String shortValue(int column) {
    return switch (schema.getField(column).getType().getTypeName()) {
      case INT32 -> Integer.toString(random.nextInt((int) Math.pow(10, 1 + random.nextInt(6))));
      case DOUBLE -> scaled(random.nextInt(2_000_000) - 1_000_000, 3);
      default -> pick(ENGLISH);
    };
  }

  String rareValue(int column) {
    return column == 0 || chance(0.1) ? shortValue(column) : null;
  }

  String longDouble() {
    return Double.toString(random.nextGaussian() * 1000);
  }

  String amount() {
    return scaled(random.nextLong(-10_000_000_000L, 10_000_000_000L), 4);
  }

  String zonedTime() {
    return Instant.ofEpochMilli((NEW_YEAR + random.nextInt(YEAR)) * 1000 + random.nextInt(1000))
        .atOffset(ZoneOffset.ofTotalSeconds(1800 * random.nextInt(-16, 20)))
        .format(DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSxxx"));
  }

  String words(List<String> from) {
    return Stream.generate(() -> pick(from))
        .limit(1 + random.nextInt(10))
        .collect(Collectors.joining(" "));
  }

  String text(int length) {
    StringBuilder text = new StringBuilder();
    while (text.length() < length) {
      text.append(sentence());
    }
    return text.toString().strip();
  }

  private String sentence() {
    return phrase(5 + random.nextInt(16)) + (chance(0.15) ? ".\n" : ". ");
  }

  private String phrase(int length) {
    StringJoiner phrase = new StringJoiner(" ");
    for (int i = 0; i < length; i++) {
      double kind = random.nextDouble();
      String word =
          kind < 0.005 ? pick(chance(0.5) ? WORLD : WESTERN.subList(0, 4)) : pick(ENGLISH);
      phrase.add(kind < 0.005 || kind >= 0.08 ? word : kind < 0.02 ? '"' + word + '"' : word + ",");
    }
    return phrase.toString();
  }

  private static String scaled(long digits, int scale) {
    return BigDecimal.valueOf(digits, scale).toPlainString();
  }

  private String upTo(int greatest) {
    return Integer.toString(1 + random.nextInt(greatest));
  }

  private boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  private String pick(List<String> from) {
    return from.get(random.nextInt(from.size()));
  }
}
