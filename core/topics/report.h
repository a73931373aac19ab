#pragma once

#include "core/study/report.h"
#include "core/study/statistics.h"
#include "core/topics/run.h"

namespace attune::topics {

// By the setting `score`: accuracy or macro-F1.
double scoreOf(const Results& results, const ProbeAnswers& answers);
Spread probeSpread(const Results& results, const Row& row, std::size_t probe);
Spread coherenceSpread(const Row& row);

struct Contrast {
  std::size_t row = 0;  // into results.rows
  std::size_t against = 0;
  std::vector<Difference> differences;  // for each probe
};

// What the paper's claims need, as far as the rows are there: each model that sees the labels
// against its control, and term frequency against each other input.
std::vector<Contrast> contrastsOf(const Results& results);

TextTable scoreTable(const Results& results);  // a row for each of results.rows
TextTable contrastTable(const Results& results, std::span<const Contrast> contrasts);
TextTable wordTable(const Fit& fit);
Message titleOf(const Row& row);  // names its first fit, which it must have

// What the numbers mean, and which fits are missing from them.
std::vector<Message> footnotes(const Results& results);

// Users' words stay text in each. A CSV has shares from 0 to 1, unrounded, under fixed column
// names.
std::string toMarkdown(const Results& results);
std::string scoresCsv(const Results& results);
std::string wordsCsv(const Results& results);
std::string vectorsCsv(const Results& results, const Row& row);  // of its first fit
std::string vectorsNameOf(const Row& row);                       // vectors-MODEL-INPUT.csv

// Brings a folder of this experiment's own up to date: results.md, results.csv, words.csv, and the
// vectors of each row, which never change and are written once.
void writeReports(const Results& results, const std::filesystem::path& folder);

}  // namespace attune::topics
