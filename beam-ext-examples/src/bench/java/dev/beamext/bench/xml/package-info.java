/** The races for XML and xlsx. */
package dev.beamext.bench.xml;
