/** The races for JSON. */
package dev.beamext.bench.json;
