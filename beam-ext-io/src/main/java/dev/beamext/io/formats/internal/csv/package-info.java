/** The parts of the CSV format. Not API. */
@NullMarked
package dev.beamext.io.formats.internal.csv;

import org.jspecify.annotations.NullMarked;
