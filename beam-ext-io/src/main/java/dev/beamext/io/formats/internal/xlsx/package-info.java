/** The parts of the xlsx format. Not API. */
@NullMarked
package dev.beamext.io.formats.internal.xlsx;

import org.jspecify.annotations.NullMarked;
