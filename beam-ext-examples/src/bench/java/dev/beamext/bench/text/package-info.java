/** Races for logs and fixed-width text. */
package dev.beamext.bench.text;
