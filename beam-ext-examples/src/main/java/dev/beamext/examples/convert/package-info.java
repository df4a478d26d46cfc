/** The parts of the {@code Convert} command. */
@NullMarked
package dev.beamext.examples.convert;

import org.jspecify.annotations.NullMarked;
