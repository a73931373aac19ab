#include <fmt/format.h>

#include <algorithm>

#include "core/output/paper_table.h"
#include "core/output/workbook_frame.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr int kWidestColumn = 70;

std::vector<int> widthsOf(const PaperTable& table) {
  std::vector<int> widths(table.columns());
  const auto fit = [&](const PaperTable::Row& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      // A Chinese character has three bytes, and the width of two letters.
      const auto text = row[column].text + row[column].mark;
      widths[column] = std::clamp(static_cast<int>((text.size() + countCharacters(text)) / 2 + 3),
                                  widths[column], kWidestColumn);
    }
  };
  fit(table.header.back());
  std::ranges::for_each(table.body, fit);
  return widths;
}

CellLook lookOf(const PaperCell& cell, bool centred) {
  if (!cell.isNumber) return centred ? CellLook::CentredText : CellLook::LeftText;
  const auto point = cell.text.find('.');
  return point == std::string::npos      ? CellLook::Whole
         : point + 2 == cell.text.size() ? CellLook::Tenths
                                         : CellLook::Hundredths;
}

std::string columnsXml(std::span<const int> widths) {
  std::string xml = "<cols>";
  for (std::size_t column = 0; column < widths.size(); ++column) {
    xml += fmt::format(R"(<col min="{0}" max="{0}" width="{1}" customWidth="1"/>)", column + 1,
                       widths[column]);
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
  const auto widths = widthsOf(table);
  const auto endRow = [&](const std::string& cells, std::span<const std::string> texts = {}) {
    rows += fmt::format(R"(<row r="{}" ht="{}">{}</row>)", line++,
                        rowHeightOf(texts, widths, kWidestColumn - 1), cells);
  };
  endRow(cellOf(0, static_cast<int>(CellStyle::Heading), table.caption));
  for (std::size_t index = 0; index < table.header.size() + table.body.size(); ++index) {
    const auto headings = table.header.size();
    std::string cells;
    std::vector<std::string> texts(widths.size());
    std::size_t column = 0;
    for (const auto& cell : index < headings ? table.header[index] : table.body[index - headings]) {
      const int style = ruledStyle(rulesOf(table, index, cell),
                                   lookOf(cell, column >= table.textColumns), cell.bold);
      texts.at(column) = cell.text;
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
    endRow(cells, texts);
  }
  for (const auto& note : table.notes) endRow(cellOf(0, static_cast<int>(CellStyle::Text), note));
  return fmt::format(
      R"(<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">)"
      R"(<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>)"
      R"(<sheetViews><sheetView workbookViewId="0" showGridLines="0"/></sheetViews>)"
      R"({}<sheetData>{}</sheetData>{}<pageSetup fitToHeight="0"/></worksheet>)",
      columnsXml(widths), rows, merges.empty() ? "" : "<mergeCells>" + merges + "</mergeCells>");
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
