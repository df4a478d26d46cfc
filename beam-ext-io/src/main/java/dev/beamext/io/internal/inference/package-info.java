/** Works out a schema from a sample of the input. Not API. */
@NullMarked
package dev.beamext.io.internal.inference;

import org.jspecify.annotations.NullMarked;
