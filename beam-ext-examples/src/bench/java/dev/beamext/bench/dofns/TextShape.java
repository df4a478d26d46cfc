package dev.beamext.bench.dofns;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** Kinds of delimited text, generated from a fixed seed. */
public enum TextShape {
  /** Sixteen short cells, some of them empty, between commas. */
  CELLS(",", 16, 0, 12, "0123456789.-abcdef"),
  /** Forty words that are not Latin-1, between spaces. */
  PROSE(" ", 40, 1, 10, "абвгдежзиклмнопрстуя"),
  /** Six long fields, between delimiters of three characters. */
  LOG(" | ", 6, 10, 80, "abcdefghijklmnopqrstuvwxyz0123456789 /:=");

  private static final int LINES = 10_000;

  final String delimiter;
  private final int pieces;
  private final int minLength;
  private final int maxLength;
  private final String alphabet;

  TextShape(String delimiter, int pieces, int minLength, int maxLength, String alphabet) {
    this.delimiter = delimiter;
    this.pieces = pieces;
    this.minLength = minLength;
    this.maxLength = maxLength;
    this.alphabet = alphabet;
  }

  List<String> lines() {
    Random random = new Random(1);
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < LINES; i++) {
      StringJoiner line = new StringJoiner(delimiter);
      for (int j = 0; j < pieces; j++) {
        StringBuilder piece = new StringBuilder();
        random
            .ints(random.nextInt(minLength, maxLength + 1), 0, alphabet.length())
            .forEach(letter -> piece.append(alphabet.charAt(letter)));
        line.add(piece);
      }
      lines.add(line.toString());
    }
    return lines;
  }
}
