#pragma once

#include "core/label/estimates.h"

namespace attune {

// The rows that share a value of some column.
struct RowsWithValue {
  std::string value;
  TextCounts texts;
  std::size_t rows = 0;
};

// The columns to compare by: those that hold no text, and `file` where there are several files.
std::vector<std::string> columnsToCompareBy(const ProjectRows& rows);

// In the order of the values. Dates count by their month, as 2025-03. Throws InputError.
std::vector<RowsWithValue> breakDown(const ProjectRows& rows, const std::string& column);

}  // namespace attune
