package dev.beamext.io.formats.internal.xlsx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A workbook's sheets, and what they share: strings, styles and the date system. */
final class Workbook {
  /** One tab. */
  private static final class Tab {
    final String name;
    final @Nullable String part;
    final boolean hidden;

    Tab(String name, @Nullable String part, boolean hidden) {
      this.name = name;
      this.part = part;
      this.hidden = hidden;
    }
  }

  private final Archive archive;
  private final List<Tab> tabs = new ArrayList<>();
  private final List<String> strings;
  private final Styles styles;
  private boolean from1904;

  Workbook(Archive archive) throws IOException {
    this.archive = archive;
    String name = new Links(archive, "").ofType("officeDocument");
    if (name == null || name.endsWith(".bin")) {
      throw archive.failure(
          name == null
              ? "the zip file is not an xlsx workbook. If it is an .ods one, save it as .xlsx."
              : "the workbook is in the binary .xlsb format. Save it as .xlsx.");
    }
    Links links = new Links(archive, name);
    try (Part part = archive.open(name)) {
      while (part.nextElement()) {
        if (part.is("workbookPr")) {
          from1904 |= List.of("1", "true").contains(part.attribute("date1904"));
        } else if (part.is("sheet")) {
          boolean hidden = List.of("hidden", "veryHidden").contains(part.attribute("state"));
          String title = Strings.unescape(part.attribute("name"));
          tabs.add(new Tab(title, links.worksheet(part.attribute("id")), hidden));
        }
      }
    }
    this.strings = Strings.shared(archive, links.ofType("sharedStrings"));
    this.styles = new Styles(archive, links.ofType("styles"));
  }

  /** Opens the sheet of this name, or else at this place, or else the first visible one. */
  Sheet open(@Nullable String name, @Nullable Integer index) throws IOException {
    Tab tab = choose(name, index);
    if (tab.part == null) {
      throw archive.failure("the sheet \"" + tab.name + "\" has no cells. " + listing());
    }
    return new Sheet(tab.name, archive.open(tab.part), strings, styles, new Serials(from1904));
  }

  private Tab choose(@Nullable String name, @Nullable Integer index) throws IOException {
    Stream<Tab> fitting =
        name != null
            ? tabs.stream().filter(tab -> tab.name.equalsIgnoreCase(name))
            : index != null
                ? tabs.stream().skip(index)
                : tabs.stream().filter(tab -> !tab.hidden && tab.part != null);
    String wanted =
        name != null
            ? "sheet \"" + name + "\""
            : index != null ? "sheet " + index : "visible sheet";
    return fitting
        .findFirst()
        .orElseThrow(() -> archive.failure("the workbook has no " + wanted + ". " + listing()));
  }

  /** The names of the visible worksheets besides this one. */
  List<String> others(Sheet sheet) {
    return tabs.stream()
        .filter(tab -> !tab.hidden && tab.part != null && !tab.name.equals(sheet.name))
        .map(tab -> tab.name)
        .collect(Collectors.toList());
  }

  /** The end of a message that asks for a sheet to be named. */
  String listing() {
    return tabs.stream()
        .limit(50)
        .map(tab -> '"' + tab.name + '"')
        .collect(Collectors.joining(", ", "Its sheets are [", "]; choose one with withSheet."));
  }
}
