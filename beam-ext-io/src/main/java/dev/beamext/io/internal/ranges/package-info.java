/** Reads one byte range of one file: the one read loop, which both hosts share. Not API. */
@NullMarked
package dev.beamext.io.internal.ranges;

import org.jspecify.annotations.NullMarked;
