/** Decompresses a file, from its start or from any of its independent blocks. Not API. */
@NullMarked
package dev.beamext.io.internal.codecs;

import org.jspecify.annotations.NullMarked;
