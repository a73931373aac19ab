#include <fmt/format.h>

#include <algorithm>

#include "core/output/paper_table.h"
#include "core/output/workbook_frame.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

std::string columnWidths(const PaperTable& table) {
  constexpr std::size_t kWidest = 70;
  std::vector<std::size_t> widths(table.columns());
  const auto fit = [&](const PaperTable::Row& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      // A Chinese character has three bytes, and the width of two letters.
      const auto text = row[column].text + row[column].mark;
      widths[column] = std::max(widths[column], (text.size() + countCharacters(text)) / 2 + 3);
    }
  };
  fit(table.header.back());
  std::ranges::for_each(table.body, fit);
  std::string xml = "<cols>";
  for (std::size_t column = 0; column < widths.size(); ++column) {
    xml += fmt::format(R"(<col min="{0}" max="{0}" width="{1}" customWidth="1"/>)", column + 1,
                       std::min(widths[column], kWidest));
  }
  return xml + "</cols>";
}

// The caption, the table, and its notes beneath.
std::string sheetOf(const PaperTable& table, const std::filesystem::path& file) {
  std::string rows;
  std::string merges;
  std::size_t line = 1;
  const auto cellOf = [&](std::size_t column, int style, const std::string& text) {
    return fmt::format(
        R"(<c r="{}{}" s="{}" t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>)",
        columnLetters(column), line, style, cellXml(text, file, line));
  };
  const auto endRow = [&](const std::string& cells) {
    rows += fmt::format(R"(<row r="{}">{}</row>)", line++, cells);
  };
  endRow(cellOf(0, static_cast<int>(CellStyle::Heading), table.caption));
  for (std::size_t index = 0; index < table.header.size() + table.body.size(); ++index) {
    const auto headings = table.header.size();
    std::string cells;
    std::size_t column = 0;
    for (const auto& cell : index < headings ? table.header[index] : table.body[index - headings]) {
      const int style =
          ruledStyle(rulesOf(table, index, cell), column >= table.textColumns, cell.bold);
      if (cell.span > 1) {
        merges += fmt::format(R"(<mergeCell ref="{0}{2}:{1}{2}"/>)", columnLetters(column),
                              columnLetters(column + cell.span - 1), line);
      }
      if (cell.isNumber) {
        cells += fmt::format(R"(<c r="{}{}" s="{}"><v>{}</v></c>)", columnLetters(column++), line,
                             style, cell.text);
        continue;
      }
      for (std::size_t part = 0; part < cell.span; ++part)
        cells += cellOf(column++, style, part == 0 ? cell.text + cell.mark : "");
    }
    endRow(cells);
  }
  for (const auto& note : table.notes) endRow(cellOf(0, static_cast<int>(CellStyle::Text), note));
  return fmt::format(
      R"(<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">)"
      R"(<sheetViews><sheetView workbookViewId="0" showGridLines="0"/></sheetViews>)"
      "{}<sheetData>{}</sheetData>{}</worksheet>",
      columnWidths(table), rows, merges.empty() ? "" : "<mergeCells>" + merges + "</mergeCells>");
}

}  // namespace

void writeTablesWorkbook(const std::filesystem::path& file, std::span<const PaperTable> tables) {
  ZipOutput zip(file);
  std::vector<std::string> names(tables.size());
  std::ranges::transform(tables, names.begin(), &PaperTable::id);
  writeWorkbookFrame(zip, names);
  for (std::size_t sheet = 0; sheet < tables.size(); ++sheet) {
    beginSheet(zip, sheet);
    zip.write(sheetOf(tables[sheet], file));
  }
  zip.commit();
}

}  // namespace attune
