/** Lists the entries of a zip or tar file, and reads each in place. Not API. */
@NullMarked
package dev.beamext.io.internal.archives;

import org.jspecify.annotations.NullMarked;
