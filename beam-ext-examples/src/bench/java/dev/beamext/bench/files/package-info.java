/** The races for compressed files and for many files. */
package dev.beamext.bench.files;
