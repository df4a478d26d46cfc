/** Finds the entries of a log, and the groups in their first lines. Not API. */
@NullMarked
package dev.beamext.io.formats.internal.logs;

import org.jspecify.annotations.NullMarked;
