#pragma once

#include <string>
#include <vector>

#include "core/output/paper_table.h"
#include "core/study/results.h"

namespace attune {

std::string inPercent(const Spread& spread);  // "74.00 ± 2.83"; empty without a run

// A row for each of results.rows, and of results.comparisons. `titled` takes variantTitles.
TextTable scoreTable(const StudyResults& results, bool titled = false);
TextTable comparisonTable(const StudyResults& results, bool titled = false);

// What the numbers mean, and which runs are missing from them.
std::vector<Message> footnotes(const StudyResults& results);

// Those of the footnotes without which the scores would mislead. Empty for a sound, whole study.
std::vector<Message> caveats(const StudyResults& results);

// Names stay text in each. The CSV has shares from 0 to 1, unrounded, under fixed column names.
std::string toCsv(const StudyResults& results);
std::string toMarkdown(const StudyResults& results);
std::string toLatex(const StudyResults& results);

// Writes results.csv, results.md, results.tex, runs.csv, labels.csv, curves.csv and sweeps.csv
// into its folder.
// Returns what it found damaged, and left out.
std::vector<Message> writeReports(const StudyResults& results, const Progress& progress = {});

}  // namespace attune
