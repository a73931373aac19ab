#include "core/label/breakdown.h"

#include "core/data/dates.h"
#include "core/data/labels.h"
#include "core/io/error.h"
#include "core/label/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr const char* kFileColumn = "file";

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

std::vector<RowsWithValue> breakDown(const ProjectRows& rows, const std::string& asked) {
  constexpr std::size_t kMostValues = 200;
  const auto order = asked.ends_with(":dmy")   ? DateOrder::DayFirst
                     : asked.ends_with(":mdy") ? DateOrder::MonthFirst
                     : asked.ends_with(":ymd") ? DateOrder::YearFirst
                                               : DateOrder::Unknown;
  const auto column = order == DateOrder::Unknown ? asked : asked.substr(0, asked.rfind(':'));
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
  if (const auto doubtful = lacking ? std::nullopt : datesToMonths(cells, column, order))
    throw InputError(messages::datesAmbiguous, column, *doubtful);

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
