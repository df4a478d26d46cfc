/** What the author of a file format implements and is given. */
@NullMarked
package dev.beamext.io.spi;

import org.jspecify.annotations.NullMarked;
