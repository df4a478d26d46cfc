/** Tests a format against a sample, under any test framework. */
@NullMarked
package dev.beamext.io.testing;

import org.jspecify.annotations.NullMarked;
