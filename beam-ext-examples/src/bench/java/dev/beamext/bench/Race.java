package dev.beamext.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToLongFunction;

/**
 * One input, and the contenders that must all read the same elements from it. The first is ours.
 */
public record Race(
    String name, Callable<Path> input, ToLongFunction<Path> bytes, List<Contender> contenders) {
  /** A race whose speed is counted in the file's own bytes. */
  public Race(String name, Callable<Path> input, List<Contender> contenders) {
    this(name, input, file -> file.toFile().length(), contenders);
  }

  public Contender contender(String label) {
    return contenders.stream().filter(one -> one.name().equals(label)).findFirst().orElseThrow();
  }
}
