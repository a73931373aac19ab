#pragma once

#include "core/label/project_rows.h"

namespace attune {

// The rows that share a value of some column.
struct RowsWithValue {
  std::string value;
  std::vector<std::size_t> rows;
};

std::vector<std::string> otherColumnsOf(const ProjectRows& rows);  // than texts and labels
// The columns to compare by: those, and `file` where there are several files.
std::vector<std::string> columnsToCompareBy(const ProjectRows& rows);

// In the order of the values. Dates count by their month, as 2025-03. Throws InputError.
// `asked` is a column, which may end in :dmy, :mdy or :ymd to say how its dates are written.
std::vector<RowsWithValue> breakDown(const ProjectRows& rows, const std::string& asked);

std::string dateColumnOf(const ProjectRows& rows);  // the first, or empty
std::string withoutDateOrder(const std::string& asked);

// Whether those parts follow each other, as months, weeks and a project's files do.
bool haveAnOrder(std::span<const RowsWithValue> parts, const std::string& column);

// The number in a rating such as "4", "4.5 stars" or "4/5".
std::optional<double> ratingIn(const std::string& cell);
std::vector<std::string> ratingColumnsOf(const ProjectRows& rows);  // that have a few such numbers

}  // namespace attune
