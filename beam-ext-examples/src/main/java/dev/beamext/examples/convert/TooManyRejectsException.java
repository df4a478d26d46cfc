package dev.beamext.examples.convert;

/** The run ended, and wrote its output, but rejected more than it may. */
final class TooManyRejectsException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  TooManyRejectsException(String message) {
    super(message);
  }
}
