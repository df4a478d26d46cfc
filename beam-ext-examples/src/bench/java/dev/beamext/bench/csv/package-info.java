/** The races for CSV and lines. */
package dev.beamext.bench.csv;
