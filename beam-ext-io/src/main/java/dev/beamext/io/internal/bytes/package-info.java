/** Turns a stored file into buffered bytes that a format can scan. Not API. */
@NullMarked
package dev.beamext.io.internal.bytes;

import org.jspecify.annotations.NullMarked;
