/** Schemas as text, for flags, configuration files and code. */
@NullMarked
package dev.beamext.io.config;

import org.jspecify.annotations.NullMarked;
