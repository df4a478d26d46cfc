/** Reads record files into a Beam pipeline; start at {@link dev.beamext.io.FormatIO}. */
@NullMarked
package dev.beamext.io;

import org.jspecify.annotations.NullMarked;
