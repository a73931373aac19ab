#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/output/paper_table.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

std::string latexCell(const PaperCell& cell) {
  auto text = latexText(cell.text);
  if (cell.bold) text = R"(\textbf{\boldmath )" + text + '}';
  if (!cell.mark.empty()) text += R"(\textsuperscript{)" + latexText(cell.mark) + '}';
  return cell.span > 1 ? fmt::format(R"(\multicolumn{{{}}}{{c}}{{{}}})", cell.span, text) : text;
}

std::string latexRow(const PaperTable::Row& row) {
  std::string text;
  for (const auto& cell : row) text += latexCell(cell) + (&cell != &row.back() ? " & " : " \\\\\n");
  return text;
}

std::string rulesUnderGroups(const PaperTable::Row& row) {
  std::string text;
  for (std::size_t column = 1; const auto& cell : row) {
    if (!cell.text.empty())
      text += fmt::format(R"(\cmidrule(lr){{{}-{}}})", column, column + cell.span - 1);
    column += cell.span;
  }
  return text + '\n';
}

// Text fonts have no Greek, so it is set as mathematics. Empty for any other character.
std::string_view greekCommand(char32_t code) {
  constexpr std::array<std::string_view, 25> kSmall{
      "\\alpha",  "\\beta", "\\gamma", "\\delta",    "\\varepsilon", "\\zeta", "\\eta",
      "\\theta",  "\\iota", "\\kappa", "\\lambda",   "\\mu",         "\\nu",   "\\xi",
      "o",        "\\pi",   "\\rho",   "\\varsigma", "\\sigma",      "\\tau",  "\\upsilon",
      "\\varphi", "\\chi",  "\\psi",   "\\omega"};
  constexpr std::array<std::string_view, 25> kCapital{
      "A",       "B",        "\\Gamma",   "\\Delta", "E",    "Z",     "H",      "\\Theta", "I",
      "K",       "\\Lambda", "M",         "N",       "\\Xi", "O",     "\\Pi",   "P",       "",
      "\\Sigma", "T",        "\\Upsilon", "\\Phi",   "X",    "\\Psi", "\\Omega"};
  if (code >= U'α' && code <= U'ω') return kSmall.at(code - U'α');
  return code >= U'Α' && code <= U'Ω' ? kCapital.at(code - U'Α') : "";
}

// pdfLaTeX knows the Latin letters, the dashes and the quotation marks.
bool needsXelatex(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size) {
    const auto code = characterAt(text, at).code;
    if (code > U'ž' && std::u32string_view(U"–—‘’“”…").find(code) == std::u32string_view::npos)
      return true;
  }
  return false;
}

}  // namespace

std::string latexText(std::string_view text) {
  // A line that starts with [ or * would give it to the \\ before it; -- and `` are ligatures.
  static const std::vector<std::pair<std::string_view, std::string_view>> replacements{
      {"\\", "\\textbackslash{}"},
      {"{", "\\{"},
      {"}", "\\}"},
      {"$", "\\$"},
      {"&", "\\&"},
      {"#", "\\#"},
      {"%", "\\%"},
      {"_", "\\_"},
      {"^", "\\textasciicircum{}"},
      {"~", "\\textasciitilde{}"},
      {"<", "\\textless{}"},
      {">", "\\textgreater{}"},
      {"|", "\\textbar{}"},
      {"`", "\\textasciigrave{}"},
      {"[", "{[}"},
      {"*", "{*}"},
      {"--", "-{}-{}"},
      {"\"", R"(\texttt{"})"},
      {"±", "$\\pm$"},
      {"≤", "$\\leq$"},
      {"≥", "$\\geq$"},
      {"†", "$\\dagger$"},
      {"×", "$\\times$"},
      {"−", "$-$"},
      {"→", "$\\rightarrow$"}};
  std::string escaped;
  while (!text.empty()) {
    const auto found = std::ranges::find_if(
        replacements, [&](const auto& replacement) { return text.starts_with(replacement.first); });
    if (found != replacements.end()) {
      escaped += found->second;
      text.remove_prefix(found->first.size());
    } else if (const auto letter = characterAt(text, 0); !greekCommand(letter.code).empty()) {
      escaped += fmt::format("${}$", greekCommand(letter.code));
      text.remove_prefix(letter.size);
    } else {
      escaped += static_cast<unsigned char>(text.front()) < 0x20 || text.front() == 0x7f
                     ? ' '
                     : text.front();
      text.remove_prefix(1);
    }
  }
  return escaped;
}

// Shrunk when it is wider than the line, since it would run off the paper.
std::string latexTabular(const PaperTable& table) {
  auto columns = std::string(table.columns(), 'c');
  std::fill_n(columns.begin(), std::min(table.textColumns, columns.size()), 'l');
  if (table.endsInProse) columns.replace(columns.size() - 1, 1, R"(p{0.6\linewidth})");
  auto text = R"(\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%)"
              "\n\\begin{tabular}{" +
              columns + "}\n\\toprule\n";
  for (const auto& row : table.header)
    text += latexRow(row) + (&row == &table.header.back() ? "\\midrule\n" : rulesUnderGroups(row));
  for (const auto& row : table.body) text += latexRow(row);
  return text + "\\bottomrule\n\\end{tabular}}";
}

std::string latexFloat(const PaperTable& table) {
  auto text = fmt::format(
      "% Needs \\usepackage{{booktabs,graphicx}}.\n\\begin{{table}}[htbp]\n\\centering\\small\n"
      "\\caption{{{}}}\n\\label{{tab:{}}}\n\\smallskip\n{}\n",
      latexText(table.caption), table.id, latexTabular(table));
  if (!table.notes.empty()) {
    text += "\\par\\smallskip\n\\parbox{\\linewidth}{\\footnotesize\n";
    for (const auto& note : table.notes) text += latexText(note) + '\n';
    text += "}\n";
  }
  return text + "\\end{table}\n";
}

std::string latexDocument(std::span<const PaperTable> tables) {
  std::string body;
  for (const auto& table : tables) body += latexFloat(table) + "\\clearpage\n\n";
  // The first heading is Attune's own word, and so tells the tables' language.
  const bool inChinese = !tables.empty() && needsXelatex(tables.front().header.back().front().text);
  const auto* fonts = inChinese ? "% Compile with xelatex.\n\\usepackage{ctex}\n"
                      : needsXelatex(body)
                          ? "% Compile with xelatex.\n\\usepackage[scheme=plain]{ctex}\n"
                          : "\\usepackage[T1]{fontenc}\n\\usepackage{lmodern}\n";
  return fmt::format(
      "\\documentclass[a4paper]{{article}}\n{}\\usepackage[margin=2.5cm]{{geometry}}\n"
      "\\usepackage{{booktabs,graphicx}}\n\\begin{{document}}\n\n{}\\end{{document}}\n",
      fonts, body);
}

}  // namespace attune
