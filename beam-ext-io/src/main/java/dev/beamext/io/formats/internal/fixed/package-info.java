/** Cuts fixed-width records into cells. Not API. */
@NullMarked
package dev.beamext.io.formats.internal.fixed;

import org.jspecify.annotations.NullMarked;
