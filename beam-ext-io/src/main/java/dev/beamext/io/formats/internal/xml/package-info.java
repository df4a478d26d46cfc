/** The parts of the XML format. Not API. */
@NullMarked
package dev.beamext.io.formats.internal.xml;

import org.jspecify.annotations.NullMarked;
