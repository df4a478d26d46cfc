/** Jazzer targets, one for each scanner. */
package dev.beamext.io.fuzz;
