// Tables as Markdown, HTML and plain text.

#include "core/output/paper_table.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/io/csv_line.h"
#include "core/text/html.h"

namespace attune {
namespace {

std::string onOneLine(std::string text) {
  std::ranges::replace_if(
      text, [](char byte) { return static_cast<unsigned char>(byte) < 0x20 || byte == 0x7f; }, ' ');
  return text;
}

// For a format that has one row of headings: each takes the names of the groups above it.
PaperTable::Row flatHeader(const PaperTable& table) {
  PaperTable::Row flat(table.columns());
  for (const auto& row : table.header) {
    for (auto heading = flat.begin(); const auto& cell : row) {
      for (std::size_t i = 0; i < cell.span; ++i, ++heading)
        heading->text += (heading->text.empty() || cell.text.empty() ? "" : ": ") + cell.text;
    }
  }
  return flat;
}

std::string markdownText(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (std::string_view("\\`*_[]<>|&~$#").find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return onOneLine(escaped);
}

std::string markdownRow(const PaperTable::Row& row) {
  std::string text;
  for (const auto& cell : row) {
    text += fmt::format("| {0}{1}{0}{2} ", cell.bold ? "**" : "", markdownText(cell.text),
                        cell.mark.empty() ? "" : "<sup>" + markdownText(cell.mark) + "</sup>");
  }
  return text + "|\n";
}

// Word processors read only the styles that stand on each cell.
std::string htmlRow(const PaperTable& table, std::size_t index, const PaperTable::Row& row) {
  std::string text = "<tr>";
  for (std::size_t column = 0; const auto& cell : row) {
    const auto rules = rulesOf(table, index, cell);
    const char* heavy = "1.5pt solid #000000";
    const bool prose = table.endsInProse && &cell == &row.back();
    text += fmt::format(
        R"(<td colspan="{}" align="{}" style="border-left:none;border-right:none;border-top:{};)"
        R"(border-bottom:{};padding:2px 8px;mso-number-format:'\@'{}">{}{}{}{}</td>)",
        cell.span,
        column < table.textColumns ? "left"
        : cell.isNumber            ? "right"
                                   : "center",
        rules.heavyAbove ? heavy : "none",
        rules.heavyBelow   ? heavy
        : rules.lightBelow ? "0.75pt solid #000000"
                           : "none",
        prose || column == 0 ? "" : ";white-space:nowrap", cell.bold ? "<b>" : "",
        escapeHtml(cell.text), cell.bold ? "</b>" : "",
        cell.mark.empty() ? "" : "<sup>" + escapeHtml(cell.mark) + "</sup>");
    column += cell.span;
  }
  return text + "</tr>\n";
}

}  // namespace

TextTable textOf(const PaperTable& table) {
  TextTable text;
  const auto add = [&](const PaperTable::Row& row) {
    auto& line = text.emplace_back();
    for (const auto& cell : row) line.push_back(cell.text + cell.mark);
  };
  if (!table.header.empty()) add(flatHeader(table));
  std::ranges::for_each(table.body, add);
  return text;
}

CellRules rulesOf(const PaperTable& table, std::size_t row, const PaperCell& cell) {
  const auto headings = table.header.size();
  return {.heavyAbove = row == 0,
          .lightBelow = row + 1 == headings || (row < headings && !cell.text.empty()),
          .heavyBelow = row + 1 == headings + table.body.size()};
}

std::string markdownTable(const PaperTable& table) {
  auto text = table.caption.empty() ? "" : "## " + markdownText(table.caption) + "\n\n";
  text += markdownRow(flatHeader(table));
  for (std::size_t column = 0; column < table.columns(); ++column)
    text += column < table.textColumns ? "|---" : "|:-:";
  text += "|\n";
  for (const auto& row : table.body) text += markdownRow(row);
  text += '\n';
  for (const auto& note : table.notes) text += markdownText(note) + "\n\n";
  return text;
}

std::string markdownDocument(std::string_view title, std::span<const PaperTable> tables) {
  auto text = "# " + markdownText(title) + "\n\n";
  for (const auto& table : tables) text += markdownTable(table);
  return text;
}

std::string htmlTable(const PaperTable& table) {
  auto text = "<p align=\"center\"><b>" + escapeHtml(table.caption) + "</b></p>\n";
  text += R"(<table align="center" cellspacing="0" style="border-collapse:collapse">)";
  std::size_t index = 0;
  for (const auto* rows : {&table.header, &table.body}) {
    for (const auto& row : *rows) text += htmlRow(table, index++, row);
  }
  text += "</table>\n<p><small>";
  for (const auto& note : table.notes) text += escapeHtml(note) + '\n';
  return text + "</small></p>\n";
}

std::string htmlDocument(std::span<const PaperTable> tables) {
  std::string text = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"></head><body>\n";
  for (const auto& table : tables) text += htmlTable(table);
  return text + "</body></html>\n";
}

std::string tabSeparated(const PaperTable& table) {
  std::string text;
  for (const auto& row : textOf(table)) {
    for (const auto& cell : row) {
      text += (looksLikeFormula(cell) ? "'" : "") + onOneLine(cell);
      text += &cell == &row.back() ? '\n' : '\t';
    }
  }
  return text;
}

}  // namespace attune
