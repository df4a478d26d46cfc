package dev.beamext.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The timings of one race, ours first. */
record Standing(List<Timing> timings) {
  Timing ours() {
    return timings.get(0);
  }

  Optional<Timing> fastestPeer() {
    return timings.stream()
        .filter(one -> one.role() == Contender.Role.USUAL || one.role() == Contender.Role.TUNED)
        .max(Comparator.comparingDouble(Timing::median));
  }

  double ratioTo(Timing other) {
    return ours().median() / other.median();
  }

  /** The ratio to the fastest peer; infinite if there is none. */
  double lead() {
    return fastestPeer().map(this::ratioTo).orElse(Double.POSITIVE_INFINITY);
  }
}
