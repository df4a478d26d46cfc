/** Tells where bytes can stand in for characters. Not API. */
@NullMarked
package dev.beamext.io.formats.internal.text;

import org.jspecify.annotations.NullMarked;
