/** Measures SplitWords and MapBatches beside what a pipeline would use in their place. */
package dev.beamext.bench.dofns;
