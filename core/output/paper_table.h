#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

// Tables in the style of papers, with three rules. All of their text is plain, and stays text in
// every format.
namespace attune {

struct PaperCell {
  std::string text;
  bool bold = false;
  std::string mark;       // raised, after the text
  std::size_t span = 1;   // columns; only in the header
  bool isNumber = false;  // the text is a plain decimal, which a workbook holds as a number
};

struct PaperTable {
  using Row = std::vector<PaperCell>;

  std::string id;  // for its file, its sheet and its LaTeX label; never a text of the user's
  std::string caption;
  std::vector<Row> header;
  std::vector<Row> body;
  std::vector<std::string> notes;
  std::size_t textColumns = 1;  // the first so many are set to the left, and the others centred
  bool endsInProse = false;     // the last column is a paragraph

  std::size_t columns() const { return header.back().size(); }
};

// The first row is the header.
using TextTable = std::vector<std::vector<std::string>>;
TextTable textOf(const PaperTable& table);

std::string latexText(std::string_view text);
std::string latexTabular(const PaperTable& table);  // needs booktabs and graphicx
std::string latexFloat(const PaperTable& table);    // with its caption and its notes
// A document that compiles as it stands, with XeLaTeX if anything in it is Chinese.
std::string latexDocument(std::span<const PaperTable> tables);

std::string markdownTable(const PaperTable& table);  // with any caption and notes
std::string markdownDocument(std::string_view title, std::span<const PaperTable> tables);

// Word and LibreOffice keep its rules when it is pasted or opened.
std::string htmlDocument(std::span<const PaperTable> tables);
std::string htmlTable(const PaperTable& table);  // with its caption and its notes

std::string tabSeparated(const PaperTable& table);  // for a clipboard

// A sheet for each table.
void writeTablesWorkbook(const std::filesystem::path& file, std::span<const PaperTable> tables);

// The rules that run along a cell.
struct CellRules {
  bool heavyAbove = false;
  bool lightBelow = false;
  bool heavyBelow = false;
};
CellRules rulesOf(const PaperTable& table, std::size_t row, const PaperCell& cell);  // header first

}  // namespace attune
