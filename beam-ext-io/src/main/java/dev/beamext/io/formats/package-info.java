/** The file types that come with the library. They use only the public {@code spi} package. */
@NullMarked
package dev.beamext.io.formats;

import org.jspecify.annotations.NullMarked;
