/** The DoFns of Beam's ParDo documentation, and the batching pattern that it teaches. */
@NullMarked
package dev.beamext.transforms;

import org.jspecify.annotations.NullMarked;
