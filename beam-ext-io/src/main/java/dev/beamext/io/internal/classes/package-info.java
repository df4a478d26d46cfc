/** Gives Java records, for which Beam has none, a schema. Not API. */
@NullMarked
package dev.beamext.io.internal.classes;

import org.jspecify.annotations.NullMarked;
