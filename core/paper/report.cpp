#include "core/paper/report.h"

#include "core/io/translator_scope.h"
#include "core/output/output_file.h"

namespace attune {
namespace {

std::vector<PaperTable> tablesOfReport(const StudyResults& results) {
  auto tables = reportTables(results);
  std::ranges::move(topicTables(results), std::back_inserter(tables));
  return tables;
}

}  // namespace

std::string toMarkdown(const StudyResults& results) {
  return markdownDocument(results.study.name, tablesOfReport(results));
}

std::string toLatex(const StudyResults& results) {
  auto text = "% " + latexText(results.study.name) +
              "\n% Needs \\usepackage{graphicx}, and looks better with booktabs.\n";
  for (const std::string rule : {"top", "mid", "bottom"})
    text += "\\providecommand{\\" + rule + "rule}{\\hline}\n";
  for (const auto& table : tablesOfReport(results)) {
    text += "\n\\medskip\\noindent\\textbf{" + latexText(table.caption) +
            "}\\par\\nobreak\\smallskip\n\\noindent" + latexTabular(table) + "\\par\\medskip\n";
    for (const auto& note : table.notes) text += latexText(note) + '\n';
  }
  return text;
}

std::vector<Message> writeReports(const StudyResults& results, const Progress& progress) {
  const EnglishOnly stored;
  writeOutput(results.folder / "results.md", toMarkdown(results));
  writeOutput(results.folder / "results.tex", toLatex(results));
  return writeCsvReports(results, progress);
}

}  // namespace attune
