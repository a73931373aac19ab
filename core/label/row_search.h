#pragma once

#include "core/label/project_rows.h"

// Finds the rows of the log again in files that may have been sorted, edited or extended.
namespace attune {

struct FoundRows {
  std::vector<std::uint64_t> records;  // for each row; 0 where it has none
  std::vector<std::uint64_t> gone;     // the records that found no row
  std::vector<Change> arrivals;        // of rows that the log has never seen, file by file
};

// Sets the rows' batches too.
FoundRows findRecords(const LabelBook& book, ProjectRows& rows);

}  // namespace attune
