/** File types written outside the library, with nothing but its {@code spi} package. */
@NullMarked
package dev.beamext.examples.formats;

import org.jspecify.annotations.NullMarked;
