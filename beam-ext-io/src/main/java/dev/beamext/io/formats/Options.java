package dev.beamext.io.formats;

/** Checks a format's arguments at the call. */
final class Options {
  private Options() {}

  static int count(String name, int value) {
    if (value < 0) {
      throw new IllegalArgumentException(name + " must not be negative, but is " + value);
    }
    return value;
  }

  static String notEmpty(String name, String value) {
    if (value.isEmpty()) {
      throw new IllegalArgumentException("The " + name + " must not be empty");
    }
    return value;
  }
}
