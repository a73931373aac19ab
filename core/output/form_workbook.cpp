#include "core/output/form_workbook.h"

#include <fmt/format.h>

#include "core/output/workbook_frame.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr int kNarrowFormColumn = 12;  // for a key, which nobody need read
constexpr int kNumberColumn = 6;

// The first row is a frozen header, and the others wrap.
void writeFormSheet(ZipOutput& zip, const std::filesystem::path& file, std::span<const int> widths,
                    std::span<const std::vector<std::string>> rows) {
  constexpr std::size_t kLongestCell = 16'000;  // characters, each of which Excel may count twice
  zip.write(R"(<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">)"
            R"(<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" )"
            R"(activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>)");
  for (std::size_t column = 1; const int width : widths)
    zip.write(
        fmt::format(R"(<col min="{0}" max="{0}" width="{1}" customWidth="1"/>)", column++, width));
  zip.write("</cols><sheetData>");
  for (std::size_t line = 1; const auto& row : rows) {
    auto xml =
        fmt::format(R"(<row r="{}" ht="{}">)", line, rowHeightOf(row, widths, kNarrowFormColumn));
    for (std::size_t column = 0; column < widths.size(); ++column) {
      if (line > 1 && widths[column] == kNumberColumn) {
        xml +=
            fmt::format(R"(<c r="{}{}"><v>{}</v></c>)", columnLetters(column), line, row[column]);
        continue;
      }
      const int style = line > 1 && widths[column] <= kNarrowFormColumn
                            ? static_cast<int>(CellStyle::Text)
                            : ruledStyle({.lightBelow = true}, CellLook::LeftText, line == 1);
      xml += fmt::format(R"(<c r="{}{}" s="{}")", columnLetters(column), line, style);
      auto text = column < row.size() ? row[column] : "";
      if (countCharacters(text) > kLongestCell) text = excerpt(text, kLongestCell);
      xml += text.empty() ? "/>"
                          : R"( t="inlineStr"><is><t xml:space="preserve">)" +
                                cellXml(text, file, line) + "</t></is></c>";
    }
    zip.write(xml + "</row>");
    ++line;
  }
  zip.write("</sheetData>");
}

// What a spreadsheet shows beside the cell in hand. Excel allows 255 characters.
std::string promptOf(const FormWorkbook& form, const std::filesystem::path& file) {
  constexpr std::size_t kLongestPrompt = 255;
  std::string prompt;
  for (const auto& [name, description] : form.choices) {
    if (!description.empty()) prompt += name + ": " + excerpt(description, kLongestPrompt) + '\n';
  }
  if ((prompt.size() + 2 * countCharacters(prompt)) / 3 > kLongestPrompt) prompt = form.advice;
  std::string xml;
  for (const char letter : cellXml(trim(prompt), file, 1))
    xml += letter == '"' ? "&quot;" : letter == '\n' ? "&#10;" : std::string(1, letter);
  return xml;
}

}  // namespace

void writeFormWorkbook(const std::filesystem::path& file, const FormWorkbook& form) {
  ZipOutput zip(file);
  writeWorkbookFrame(
      zip, {form.sheetName, form.choicesName},
      fmt::format("$A$1:${}${}", columnLetters(form.header.size() - 1), form.rows.size() + 1));
  std::vector widths(form.header.size(), 22);
  std::ranges::copy(std::array{kNarrowFormColumn, kNumberColumn, 70}, widths.begin());
  auto rows = form.rows;
  rows.insert(rows.begin(), form.header);
  beginSheet(zip, 0);
  writeFormSheet(zip, file, widths, rows);
  zip.write(fmt::format(
      R"(<autoFilter ref="A1:{1}{2}"/><dataValidations count="1"><dataValidation type="list" )"
      R"(allowBlank="1" showInputMessage="1" showErrorMessage="{3}" prompt="{4}" )"
      R"(sqref="{0}2:{1}{2}"><formula1>'{5}'!$A$2:$A${6}</formula1></dataValidation>)"
      "</dataValidations></worksheet>",
      columnLetters(form.firstChoiceColumn), columnLetters(widths.size() - 1), rows.size(),
      form.strict ? 1 : 0, promptOf(form, file), form.choicesName, form.choices.size() + 1));

  rows = {{form.choicesHeader.begin(), form.choicesHeader.end()}};
  for (const auto& [name, description] : form.choices) rows.push_back({name, description});
  rows.push_back({"", form.advice});
  beginSheet(zip, 1);
  writeFormSheet(zip, file, std::array{28, 90}, rows);
  zip.write("</worksheet>");
  zip.commit();
}

}  // namespace attune
