/** Times whole jobs on Flink and Spark, each in its own JVM. */
package dev.beamext.bench.runners;
