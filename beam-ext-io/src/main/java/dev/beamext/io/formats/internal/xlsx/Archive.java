package dev.beamext.io.formats.internal.xlsx;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.beamext.io.spi.ByteInput;
import dev.beamext.io.spi.Bytes;
import dev.beamext.io.spi.RecordInput;
import dev.beamext.io.spi.UnreadableFileException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** The zip file that a workbook is. It holds nothing to close, but each of its open parts does. */
final class Archive {
  private static final long ALWAYS_ALLOWED = 16 << 20;
  private static final byte[] ZIP = {'P', 'K'};
  private static final byte[] COMPOUND_FILE = {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0};
  private static final byte[] ENCRYPTED = "EncryptedPackage".getBytes(UTF_16LE);

  private final ByteInput in;
  private final long size;
  private final int maxInflation;
  private final ZipFile zip;
  private final Map<String, ZipArchiveEntry> parts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  @SuppressWarnings("deprecation") // A runner may bring a commons-compress without the builder.
  Archive(RecordInput in, int maxInflation) throws IOException {
    checkSignature(in);
    this.in = in;
    this.size = in.size();
    this.maxInflation = maxInflation;
    try {
      this.zip = new ZipFile(new InputChannel(in, size), in.fileName(), "UTF8", true, true);
    } catch (IOException e) {
      throw damaged(
          "the workbook's zip index is missing or damaged; the file may be cut short.", e);
    }
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      parts.put(key(entry.getName()), entry);
    }
  }

  private static void checkSignature(ByteInput in) throws IOException {
    in.request(COMPOUND_FILE.length);
    if (Bytes.startsWith(in.buffer(), in.index(), in.limit(), COMPOUND_FILE)) {
      String reason =
          holds(in, ENCRYPTED)
              ? "the workbook is encrypted. Save a copy without a password."
              : "the file is in the old binary .xls format. Save it as .xlsx.";
      in.seek(0);
      throw in.failure(reason);
    }
    if (!Bytes.startsWith(in.buffer(), in.index(), in.limit(), ZIP)) {
      throw in.failure(
          "the file is not an xlsx workbook. It may be CSV, HTML or XML under another name.");
    }
  }

  private static boolean holds(ByteInput in, byte[] marker) throws IOException {
    while (in.request(marker.length) == marker.length) {
      if (Bytes.indexOf(in.buffer(), in.index(), in.limit(), marker) < in.limit()) {
        return true;
      }
      in.setIndex(in.limit() - marker.length + 1);
    }
    return false;
  }

  /** A part's name is a URI's path, which a link and the zip need not escape alike. */
  private static String key(String name) {
    String path = name.replaceFirst("^/", "");
    try {
      return URLDecoder.decode(path.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      return path;
    }
  }

  boolean has(String name) {
    return parts.containsKey(key(name));
  }

  Part open(String name) throws IOException {
    ZipArchiveEntry entry = parts.get(key(name));
    if (entry == null) {
      throw failure("the workbook is damaged: it lacks " + name + ".");
    }
    if (!zip.canReadEntryData(entry)) {
      throw failure(name + " is encrypted, or packed in a way that cannot be read.");
    }
    long stored = Math.min(entry.getCompressedSize(), size);
    if (entry.getSize() > Math.max(ALWAYS_ALLOWED, stored * maxInflation)) {
      throw failure(
          name
              + " inflates from "
              + stored
              + " to "
              + entry.getSize()
              + " bytes, more than the limit of "
              + maxInflation
              + " times. If you trust the file, raise withMaxInflation.");
    }
    InputStream inflated;
    try {
      inflated = zip.getInputStream(entry);
    } catch (IOException e) {
      throw damaged("the workbook is damaged: " + e.getMessage(), e);
    }
    return new Part(in, entry, inflated);
  }

  /** A fault of the file system says nothing about the workbook, and keeps its own message. */
  private IOException damaged(String reason, IOException fault) {
    for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
      if (cause instanceof UnreadableFileException) {
        return (IOException) cause;
      }
    }
    return (IOException) failure(reason).initCause(fault);
  }

  UnreadableFileException failure(String reason) {
    return new UnreadableFileException(in.fileName(), 0, null, reason);
  }
}
