/** Turns the cells that a format finds into typed Beam rows. Not API. */
@NullMarked
package dev.beamext.io.internal.columns;

import org.jspecify.annotations.NullMarked;
