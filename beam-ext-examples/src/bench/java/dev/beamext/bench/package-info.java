/** Times our readers beside their peers; start at {@link dev.beamext.bench.Report}. */
package dev.beamext.bench;
