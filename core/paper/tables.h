#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/study/report.h"

// A study's tables for a paper, in the calling thread's language. They read the study's runs and
// its data, and train nothing.
namespace attune {

struct TableOptions {
  std::vector<Measure> measures;  // empty: accuracy and macro-F1, or both F1 for several labels
  std::size_t against = 0;        // the variant that the others are tested against
};

std::vector<Measure> measuresOf(const StudyResults& results, const TableOptions& options);

// The main table first. Where a data set cannot be read, `warnings` says so.
std::vector<PaperTable> paperTables(const StudyResults& results, const TableOptions& options,
                                    std::vector<Message>& warnings, const Progress& progress = {});

// Writes table-ID.tex for each, and all-tables.tex, .md, .html and .xlsx. Returns the files.
std::vector<std::filesystem::path> writeTables(const std::filesystem::path& folder,
                                               const StudyResults& results,
                                               std::span<const PaperTable> tables);

}  // namespace attune
