#pragma once

#include "core/paper/tables.h"
#include "core/study/report_csv.h"

// The reports that stand in a study's folder. Names stay text in each.
namespace attune {

std::string toMarkdown(const StudyResults& results);
std::string toLatex(const StudyResults& results);  // to \input where the tables should stand

// Writes results.md, results.tex and the CSV files. Returns what it found damaged, and left out.
std::vector<Message> writeReports(const StudyResults& results, const Progress& progress = {});

}  // namespace attune
