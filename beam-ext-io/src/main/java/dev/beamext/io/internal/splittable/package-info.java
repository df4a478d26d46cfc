/** Hosts the read loop in a splittable DoFn, for files that arrive as elements. Not API. */
@NullMarked
package dev.beamext.io.internal.splittable;

import org.jspecify.annotations.NullMarked;
