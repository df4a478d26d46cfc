package dev.beamext.io.spi;

/** Where the record in hand is, in a file whose records are no run of its bytes. */
public interface RecordOrigin {
  /** The number that stands for the offset in a reject and in {@code _offset}, such as a row's. */
  long offset();

  /** The place in words, for a message. */
  String place();

  /** The record's content, for a reject. */
  byte[] raw();
}
