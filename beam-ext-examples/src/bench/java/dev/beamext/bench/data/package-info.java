/** Seeded inputs, and the value parsers that the peers use on them. */
package dev.beamext.bench.data;
