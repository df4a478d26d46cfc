/** The parts of the JSON format. Not API. */
@NullMarked
package dev.beamext.io.formats.json;

import org.jspecify.annotations.NullMarked;
