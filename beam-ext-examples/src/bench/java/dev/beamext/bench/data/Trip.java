package dev.beamext.bench.data;

import org.joda.time.Instant;
import org.jspecify.annotations.Nullable;

/** A row of {@link Shape#TRIPS}. */
public record Trip(
    Long tripId,
    Integer vendorId,
    Instant pickupAt,
    Instant dropoffAt,
    @Nullable Integer passengers,
    Double distance,
    @Nullable Integer rateCode,
    @Nullable String forwarded,
    Integer pickupZone,
    Integer dropoffZone,
    String borough,
    String payment,
    Double fare,
    @Nullable Double tip,
    @Nullable Double tolls,
    Double total) {}
