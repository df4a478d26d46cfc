/** Turns a pattern into the files to read. Not API. */
@NullMarked
package dev.beamext.io.internal.files;

import org.jspecify.annotations.NullMarked;
