package dev.beamext.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beamext.io.internal.ranges.Fault;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.Objects;
import org.apache.beam.sdk.transforms.errorhandling.BadRecord;
import org.jspecify.annotations.Nullable;

/**
 * A bad record: where it is, what is wrong with it, and its bytes, to mend and replay.
 *
 * <p>An error handler gets it as a {@link BadRecord} whose JSON is {@code {file, offset, column,
 * reason, raw}}, with {@code rawBase64} in place of {@code raw} if the bytes are not UTF-8. Every
 * later release reads that form.
 */
public final class Reject {
  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
              .build());

  private final Fault fault;

  Reject(Fault fault) {
    this.fault = fault;
  }

  /**
   * Reads a bad record of a {@link FormatIO} read; throws {@code IllegalArgumentException} for
   * another's.
   */
  public static Reject from(BadRecord record) {
    return fromJson(Objects.toString(record.getRecord().getHumanReadableJsonRecord()));
  }

  /**
   * Reads what {@link #toJson} wrote; throws {@code IllegalArgumentException} for anything else.
   */
  public static Reject fromJson(String json) {
    try {
      JsonNode node = JSON.readTree(json);
      if (!node.path("file").isTextual()
          || !node.path("offset").isIntegralNumber()
          || !node.path("reason").isTextual()) {
        throw new IllegalArgumentException("Not a reject: it lacks a file, offset or reason");
      }
      if (!node.path("raw").isTextual() && !node.path("rawBase64").isTextual()) {
        throw new IllegalArgumentException("Not a reject: it lacks both raw and rawBase64");
      }
      return new Reject(
          new Fault(
              node.get("file").asText(),
              node.get("offset").asLong(),
              node.path("column").textValue(),
              node.get("reason").asText(),
              node.path("raw").isTextual()
                  ? node.get("raw").asText().getBytes(UTF_8)
                  : Base64.getDecoder().decode(node.get("rawBase64").asText())));
    } catch (IOException e) {
      throw new IllegalArgumentException("Not a reject: it is not JSON", e);
    }
  }

  /** The file's full name. */
  public String file() {
    return fault.file;
  }

  /**
   * Where the record starts: its first byte in a plain file, and its row in a workbook. The
   * manual's page on files has the offsets of compressed ones.
   */
  public long offset() {
    return fault.offset;
  }

  /** The column at fault; null if the record is bad as a whole. */
  public @Nullable String column() {
    return fault.column;
  }

  /** What is wrong, and which option may mend it. */
  public String reason() {
    return fault.reason;
  }

  /** The record's bytes, without the line break that ends it. */
  public byte[] raw() {
    return fault.raw.clone();
  }

  /** This reject as one line of JSON. */
  public String toJson() {
    ObjectNode node = JSON.createObjectNode();
    node.put("file", file())
        .put("offset", offset())
        .put("column", column())
        .put("reason", reason());
    String text = new String(fault.raw, UTF_8);
    if (Arrays.equals(text.getBytes(UTF_8), fault.raw)) {
      node.put("raw", text);
    } else {
      node.put("rawBase64", Base64.getEncoder().encodeToString(fault.raw));
    }
    return node.toString();
  }

  BadRecord toBadRecord() {
    return BadRecord.builder()
        .setRecord(BadRecord.Record.builder().setHumanReadableJsonRecord(toJson()).build())
        .setFailure(BadRecord.Failure.builder().setDescription(toString()).build())
        .build();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Reject && fault.equals(((Reject) other).fault);
  }

  @Override
  public int hashCode() {
    return fault.hashCode();
  }

  /** The error that this record gives where there is no handler. */
  @Override
  public String toString() {
    return fault.toString();
  }
}
