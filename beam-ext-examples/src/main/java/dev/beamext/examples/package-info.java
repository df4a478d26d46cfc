/** Runnable pipelines that show the libraries in use. */
@NullMarked
package dev.beamext.examples;

import org.jspecify.annotations.NullMarked;
