#pragma once

#include <filesystem>
#include <vector>

#include "core/language/language.h"
#include "core/output/paper_table.h"
#include "core/study/results.h"

// A study's tables, for a paper and for its own reports, in the calling thread's language.
namespace attune {

struct TableOptions {
  std::vector<Measure> measures;  // empty: the usual ones for this kind of study
  std::size_t against = 0;        // the variant that the others are tested against
};

std::vector<Measure> measuresOf(const StudyResults& results, const TableOptions& options);

// The main table, the differences behind its marks, and the score against each searched setting.
// They read the runs' outcomes.
std::vector<PaperTable> scoreTables(const StudyResults& results, const TableOptions& options);

struct Tables {
  std::vector<PaperTable> tables;
  std::vector<Message> warnings;  // of those that are left out
};

// Those that no option changes. They read the data.
Tables describingTables(const StudyResults& results, const Progress& progress = {});

// Both kinds, in this language.
Tables paperTables(const StudyResults& results, const TableOptions& options, Language language,
                   const Progress& progress = {});

// The next three read no file. The overview, with a line for each of results.rows, and then any
// differences of results.comparisons.
std::vector<PaperTable> reportTables(const StudyResults& results);
PaperTable topicTable(const StudyResults& results, const ResultRow& row);  // of its first fit
std::vector<PaperTable> topicTables(const StudyResults& results);  // of each row that lists words

std::string titleOf(const Study& study, Criterion criterion);  // "Accuracy", or "SVM: Accuracy"

// Writes table-ID.tex for each, and all-tables.tex, .md, .html and .xlsx. Returns the files.
std::vector<std::filesystem::path> writeTables(const std::filesystem::path& folder,
                                               const StudyResults& results,
                                               std::span<const PaperTable> tables);

}  // namespace attune
