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
  private final Links links;
  private final List<Tab> tabs = new ArrayList<>();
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
    this.links = new Links(archive, name);
    try (Part part = archive.open(name)) {
      while (part.nextElement()) {
        if (part.is("workbookPr")) {
          from1904 |= List.of("1", "true").contains(part.attribute("date1904"));
        } else if (part.is("sheet")) {
          boolean hidden = List.of("hidden", "veryHidden").contains(part.attribute("state"));
          tabs.add(new Tab(part.attribute("name"), links.worksheet(part.attribute("id")), hidden));
        }
      }
    }
  }

  /** Opens the sheet that the options choose. */
  Sheet open(XlsxOptions options) throws IOException {
    Tab tab = choose(options.sheetName(), options.sheetIndex());
    if (tab.part == null) {
      throw archive.failure("the sheet \"" + tab.name + "\" has no cells. " + listing());
    }
    List<String> strings = Strings.shared(archive, links.ofType("sharedStrings"));
    Styles styles = new Styles(archive, links.ofType("styles"));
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

  /** For a first sheet without rows: fails if another has values, and so is likely the one. */
  void checkUnread(Sheet first) throws IOException {
    for (Tab tab : tabs) {
      if (!tab.hidden && tab.part != null && !tab.name.equals(first.name) && hasValue(tab.part)) {
        throw archive.failure("the first sheet, \"" + first.name + "\", has no rows. " + listing());
      }
    }
  }

  private boolean hasValue(String sheet) throws IOException {
    try (Part part = archive.open(sheet)) {
      while (part.nextElement()) {
        if (part.is("v") || part.is("is")) {
          return true;
        }
      }
      return false;
    }
  }

  private String listing() {
    return tabs.stream()
        .limit(50)
        .map(tab -> '"' + tab.name + '"')
        .collect(Collectors.joining(", ", "Its sheets are [", "]; choose one with withSheet."));
  }
}
