/** Hosts the read loop in a {@code BoundedSource}, with initial and dynamic splits. Not API. */
@NullMarked
package dev.beamext.io.internal.source;

import org.jspecify.annotations.NullMarked;
