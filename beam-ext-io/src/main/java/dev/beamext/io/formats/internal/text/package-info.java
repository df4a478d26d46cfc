/** What formats share: runs of ASCII, and the search for a header. Not API. */
@NullMarked
package dev.beamext.io.formats.internal.text;

import org.jspecify.annotations.NullMarked;
