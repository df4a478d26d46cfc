/** Reads the ways in which people spell numbers, times and missing values. Not API. */
@NullMarked
package dev.beamext.io.internal.spelling;

import org.jspecify.annotations.NullMarked;
