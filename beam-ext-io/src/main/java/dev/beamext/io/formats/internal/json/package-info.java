/** The parts of the JSON format. Not API. */
@NullMarked
package dev.beamext.io.formats.internal.json;

import org.jspecify.annotations.NullMarked;
