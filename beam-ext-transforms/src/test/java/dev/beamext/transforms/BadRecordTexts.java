package dev.beamext.transforms;

import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.TypeDescriptors;

/** An error sink that gives each bad element as JSON. */
final class BadRecordTexts extends PTransform<PCollection<BadRecord>, PCollection<String>> {
  @Override
  public PCollection<String> expand(PCollection<BadRecord> input) {
    return input.apply(
        MapElements.into(TypeDescriptors.strings())
            .via(bad -> bad.getRecord().getHumanReadableJsonRecord()));
  }
}
