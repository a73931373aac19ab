#include "core/data/readers/cells.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "core/data/labels.h"
#include "core/io/csv_line.h"
#include "core/text/unicode.h"

namespace attune {

std::string_view cellOf(const Record& record, std::size_t column) {
  return column < record.cells.size() ? trim(record.cells[column]) : std::string_view();
}

std::string_view valueOf(const Record& record, std::size_t column, const FileLayout& layout) {
  const auto cell = cellOf(record, column);
  if (isMissingValue(cell)) return {};
  const bool guarded =
      !layout.separator.empty() && cell.starts_with('\'') && looksLikeFormula(cell.substr(1));
  return guarded ? cell.substr(1) : cell;
}

std::vector<std::string_view> cellsOf(std::span<const Record> rows, std::size_t column,
                                      std::size_t width) {
  std::vector<std::string_view> cells;
  for (const auto& row : rows) {
    const bool fits = row.cells.size() <= width || cellOf(row, width).empty();
    if (fits && !cellOf(row, column).empty()) cells.push_back(cellOf(row, column));
  }
  return cells;
}

std::size_t countDistinct(std::span<const std::string_view> cells) {
  std::unordered_map<std::string, int> seen;
  for (const auto cell : cells) ++seen[labelKey(cell.substr(0, 200))];
  return seen.size();
}

bool isNumber(std::string_view cell) {
  return labelNumber(comparisonKey(cell)).has_value();
}

bool looksLikeTotals(const Record& row) {
  const auto first = std::ranges::find_if(row.cells, [](auto& cell) { return !cell.empty(); });
  if (first == row.cells.end() || first->size() > 16) return false;
  constexpr std::string_view kWords[] = {"total", "total:", "totals", "grandtotal",
                                         "sum",   "合计",   "总计"};
  return std::ranges::count(kWords, comparisonKey(*first)) > 0 &&
         std::all_of(first + 1, row.cells.end(),
                     [](auto& cell) { return cell.empty() || labelNumber(cell); });
}

bool looksLikeLabels(std::span<const std::string_view> cells) {
  const auto tooLong = std::ranges::count_if(
      cells, [](std::string_view cell) { return countCharacters(cell) > kLongestName; });
  return !cells.empty() && static_cast<std::size_t>(tooLong) * 10 <= cells.size() &&
         countDistinct(cells) * 2 <= cells.size() + (cells.size() > 2 ? 1 : 0);
}

std::size_t usualWidth(std::span<const Record> sample) {
  std::map<std::size_t, std::size_t> rowsByWidth;
  std::size_t rows = 0;
  for (const auto& record : sample) {
    if (record.filledCells() == 0) continue;
    ++rowsByWidth[record.cells.size()];
    ++rows;
  }
  if (rows == 0 || 2 * rowsByWidth[1] > rows) return 1;
  rowsByWidth.erase(1);
  for (const auto& [width, count] : rowsByWidth) {
    if (5 * count >= rows) return width;
  }
  return std::ranges::max_element(rowsByWidth, {}, [](auto entry) { return entry.second; })->first;
}

bool isCode(std::string_view cell) {
  return isAscii(cell) && cell.find_first_of("0123456789") != cell.npos &&
         (cell.find(' ') == cell.npos || cell.find_first_not_of("0123456789 -/:.") == cell.npos);
}

bool hasColumnOfCodes(std::span<const Record> rows) {
  constexpr std::size_t kRowsToShowClasses = 20;
  const auto holdsCodes = [&](const std::vector<std::string_view>& cells) {
    const std::size_t codes = std::ranges::count_if(cells, isCode);
    return 10 * codes >= 8 * rows.size() ||
           (rows.size() >= kRowsToShowClasses && 10 * cells.size() >= 8 * rows.size() &&
            looksLikeLabels(cells));
  };
  std::vector<std::string_view> lasts;
  for (const auto& row : rows) {
    if (row.cells.size() > 1) lasts.push_back(cellOf(row, row.cells.size() - 1));
  }
  const auto width = usualWidth(rows);
  for (std::size_t column = 0; column < width; ++column) {
    if (holdsCodes(cellsOf(rows, column))) return true;
  }
  return holdsCodes(lasts);
}

}  // namespace attune
