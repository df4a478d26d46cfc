/** A read described by names and text, for command lines, Beam YAML and other languages. */
@NullMarked
package dev.beamext.io.internal.config;

import org.jspecify.annotations.NullMarked;
