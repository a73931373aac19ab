#include "core/output/workbook_frame.h"
#include "core/text/unicode.h"

#include <fmt/format.h>

namespace attune {
namespace {

constexpr int kPlainStyles = 6;   // those of CellStyle
constexpr unsigned kBorders = 8;  // each set of a cell's three rules

constexpr const char* kOffice =
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
constexpr const char* kPackage = "http://schemas.openxmlformats.org/package/2006";
constexpr const char* kSheets = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

std::string contentType(const std::string& part, const char* kind) {
  return fmt::format(R"(<Override PartName="/xl/{}.xml" ContentType=)"
                     R"("application/vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"/>)",
                     part, kind);
}

std::string relationship(std::size_t id, const std::string& target, const char* kind) {
  return fmt::format(R"(<Relationship Id="rId{}" Target="{}.xml" Type="{}/{}"/>)", id, target,
                     kOffice, kind);
}

std::string relationships(const std::string& list) {
  return fmt::format(R"(<Relationships xmlns="{}/relationships">{}</Relationships>)", kPackage,
                     list);
}

std::string sheetPart(std::size_t sheet) {
  return fmt::format("worksheets/sheet{}", sheet + 1);
}

// In the order of ruledStyle. Number format 49 is "@", with which a cell stays text when edited.
std::string styleSheet() {
  std::string borders;
  std::string ruled;
  for (unsigned set = 0; set < kBorders; ++set) {
    const char* below = (set & 4U) != 0   ? R"( style="medium")"
                        : (set & 2U) != 0 ? R"( style="thin")"
                                          : "";
    borders += fmt::format("<border><left/><right/><top{}/><bottom{}/><diagonal/></border>",
                           (set & 1U) != 0 ? R"( style="medium")" : "", below);
    for (const auto& [format, side] :
         {std::pair(49, "left"), {49, "center"}, {1, "right"}, {167, "right"}, {2, "right"}}) {
      for (const int font : {0, 1}) {
        ruled += fmt::format(
            R"(<xf numFmtId="{}" fontId="{}" fillId="0" borderId="{}" xfId="0" applyNumberFormat="1" )"
            R"(applyFont="1" applyBorder="1" applyAlignment="1">)"
            R"(<alignment horizontal="{}" vertical="top" wrapText="1"/></xf>)",
            format, font, set, side);
      }
    }
  }
  return fmt::format(R"(<styleSheet xmlns="{}">
<numFmts count="4"><numFmt numFmtId="167" formatCode="0.0"/><numFmt numFmtId="164" formatCode="0.0%"/>
<numFmt numFmtId="165" formatCode="yyyy\-mm\-dd"/>
<numFmt numFmtId="166" formatCode="yyyy\-mm\-dd\ hh:mm:ss"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill></fills>
<borders count="{}">{}</borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="{}"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="165" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="166" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>{}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>)",
                     kSheets, kBorders, borders, kPlainStyles + 10 * kBorders, ruled);
}

}  // namespace

int ruledStyle(const CellRules& rules, CellLook look, bool bold) {
  const int set =
      (rules.heavyAbove ? 1 : 0) + (rules.lightBelow ? 2 : 0) + (rules.heavyBelow ? 4 : 0);
  return kPlainStyles + 10 * set + 2 * static_cast<int>(look) + (bold ? 1 : 0);
}

std::size_t rowHeightOf(std::span<const std::string> row, std::span<const int> widths,
                        int narrowest) {
  constexpr std::size_t kLine = 15;
  constexpr std::size_t kTallest = 409;
  std::size_t lines = 1;
  for (std::size_t column = 0; const auto& text : row) {
    const auto letters = (text.size() + countCharacters(text)) / 2;  // a Chinese one counts twice
    if (const int width = widths[column++]; width > narrowest) {
      lines = std::max<std::size_t>(
          lines, 1 + std::ranges::count(text, '\n') + letters / (width * 9 / 10));
    }
  }
  return std::min(kLine * lines + 2, kTallest);
}

void writeWorkbookFrame(ZipOutput& zip, const std::vector<std::string>& sheetNames,
                        std::string_view filter) {
  auto types = contentType("workbook", "sheet.main") + contentType("styles", "styles");
  auto links = relationship(sheetNames.size() + 1, "styles", "styles");
  std::string sheets;
  for (std::size_t sheet = 0; sheet < sheetNames.size(); ++sheet) {
    types += contentType(sheetPart(sheet), "worksheet");
    links += relationship(sheet + 1, sheetPart(sheet), "worksheet");
    sheets += fmt::format(R"(<sheet name="{0}" sheetId="{1}" r:id="rId{1}"/>)", sheetNames[sheet],
                          sheet + 1);
  }
  const auto names =
      filter.empty()
          ? ""
          : fmt::format(
                R"(<definedNames><definedName name="_xlnm._FilterDatabase" localSheetId="0" )"
                R"(hidden="1">'{}'!{}</definedName></definedNames>)",
                sheetNames.front(), filter);
  const auto write = [&](const char* name, const std::string& xml) {
    zip.beginXml(name);
    zip.write(xml);
  };
  write("[Content_Types].xml", fmt::format(R"(<Types xmlns="{}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>{}</Types>)",
                                           kPackage, types));
  write("_rels/.rels", relationships(relationship(1, "xl/workbook", "officeDocument")));
  write("xl/workbook.xml", fmt::format(R"(<workbook xmlns="{}" xmlns:r="{}">
<bookViews><workbookView/></bookViews><sheets>{}</sheets>{}</workbook>)",
                                       kSheets, kOffice, sheets, names));
  write("xl/_rels/workbook.xml.rels", relationships(links));
  write("xl/styles.xml", styleSheet());
}

void beginSheet(ZipOutput& zip, std::size_t sheet) {
  zip.beginXml("xl/" + sheetPart(sheet) + ".xml");
}

}  // namespace attune
