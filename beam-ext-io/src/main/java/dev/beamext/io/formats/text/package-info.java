/** Tells where bytes can stand in for characters. Not API. */
@NullMarked
package dev.beamext.io.formats.text;

import org.jspecify.annotations.NullMarked;
