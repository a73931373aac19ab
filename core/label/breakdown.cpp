#include "core/label/breakdown.h"

#include <fmt/format.h>

#include "core/data/dates.h"
#include "core/data/labels.h"
#include "core/io/error.h"
#include "core/label/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr const char* kFileColumn = "file";

void datesToMonths(std::vector<std::string>& cells, const std::string& column) {
  std::size_t others = 0;
  bool dayFirst = false;
  bool monthFirst = false;
  const std::string* doubtful = nullptr;
  for (const auto& cell : cells) {
    const auto parts = datePartsOf(cell);
    others += parts || cell.empty() ? 0 : 1;
    if (!parts || (*parts)[0] > 1000) continue;
    doubtful = &cell;
    dayFirst = dayFirst || (*parts)[0] > 12;
    monthFirst = monthFirst || (*parts)[1] > 12;
  }
  if (10 * others > cells.size() - std::ranges::count(cells, "")) return;
  if (doubtful != nullptr && dayFirst == monthFirst)
    throw InputError(messages::datesAmbiguous, column, *doubtful);
  for (auto& cell : cells) {
    const auto parts = datePartsOf(cell);
    if (!parts) continue;
    const auto [first, second, third] = *parts;
    const int year = first > 1000 ? first : third < 100 ? 2000 + third : third;
    cell = fmt::format("{}-{:02}", year, first > 1000 || dayFirst ? second : first);
  }
}

}  // namespace

std::vector<std::string> otherColumnsOf(const ProjectRows& rows) {
  std::vector<std::string> names;
  for (const auto& file : rows.files) {
    for (const auto& name : file.layout.namesOf(file.otherColumns())) {
      if (std::ranges::count(names, comparisonKey(name), comparisonKey) == 0) names.push_back(name);
    }
  }
  return names;
}

std::vector<std::string> columnsToCompareBy(const ProjectRows& rows) {
  auto names = otherColumnsOf(rows);
  if (rows.files.size() > 1 && std::ranges::count(names, kFileColumn, comparisonKey) == 0)
    names.emplace_back(kFileColumn);
  return names;
}

std::vector<RowsWithValue> breakDown(const ProjectRows& rows, const std::string& column) {
  constexpr std::size_t kMostValues = 200;
  std::vector<std::optional<std::size_t>> places;
  places.reserve(rows.files.size());
  for (const auto& file : rows.files)
    places.push_back(findNameOrNumber(file.layout.columns, column));
  const bool lacking = std::ranges::none_of(places, &std::optional<std::size_t>::has_value);
  if (lacking && comparisonKey(column) != kFileColumn)
    throw InputError(messages::projectLacksColumn, column, quotedList(columnsToCompareBy(rows)));
  const auto titles = rows.fileTitles();
  std::vector<std::string> cells(rows.present);
  for (std::size_t row = 0; row < cells.size(); ++row) {
    const auto file = rows.rows[row].file;
    if (lacking) cells[row] = titles[file];
    if (places[file]) cells[row] = trim(rows.lineOf(row).record.cells[*places[file]]);
  }
  if (!lacking) datesToMonths(cells, column);

  std::map<std::string, RowsWithValue> byKey;
  for (std::size_t row = 0; row < cells.size(); ++row) {
    auto& part = byKey[labelKey(cells[row])];
    if (part.rows.empty()) part.value = labelSpelling(cells[row]);
    part.rows.push_back(row);
    if (byKey.size() > kMostValues)
      throw InputError(messages::tooManyValuesToCompare, column, kMostValues);
  }
  std::vector<RowsWithValue> parts;
  parts.reserve(byKey.size());
  for (auto& [key, part] : byKey) parts.push_back(std::move(part));
  std::ranges::sort(parts, labelBefore, &RowsWithValue::value);
  return parts;
}

}  // namespace attune
