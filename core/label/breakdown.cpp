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

std::vector<std::string> columnsToCompareBy(const ProjectRows& rows) {
  std::vector<std::string> names;
  const auto add = [&](const std::string& name) {
    if (std::ranges::count(names, comparisonKey(name), comparisonKey) == 0) names.push_back(name);
  };
  for (const auto& file : rows.files) {
    for (std::size_t column = 0; column < file.columns.size(); ++column) {
      if (std::ranges::count(file.textColumns, column) == 0 && !file.holdsLabels(column))
        add(file.columns[column]);
    }
  }
  if (rows.files.size() > 1) add(kFileColumn);
  return names;
}

std::vector<RowsWithValue> breakDown(const ProjectRows& rows, const std::string& column) {
  constexpr std::size_t kMostValues = 200;
  std::vector<std::optional<std::size_t>> places;
  places.reserve(rows.files.size());
  for (const auto& file : rows.files) places.push_back(findNameOrNumber(file.columns, column));
  const bool lacking = std::ranges::none_of(places, &std::optional<std::size_t>::has_value);
  if (lacking && comparisonKey(column) != kFileColumn)
    throw InputError(messages::projectLacksColumn, column, quotedList(columnsToCompareBy(rows)));
  std::vector<std::string> cells;
  for (const auto& [file, record, text, inFile] : rows.rows) {
    const auto place = places[file].value_or(SIZE_MAX);
    cells.push_back(text == ProjectRow::kNoText   ? ""
                    : lacking                     ? rows.files[file].file.filename().string()
                    : place < record.cells.size() ? std::string(trim(record.cells[place]))
                                                  : "");
  }
  if (!lacking) datesToMonths(cells, column);

  std::map<std::string, std::pair<std::string, std::map<std::size_t, std::size_t>>> byKey;
  for (std::size_t row = 0; row < cells.size(); ++row) {
    if (rows.rows[row].text == ProjectRow::kNoText) continue;
    auto& [value, counts] = byKey[labelKey(cells[row])];
    if (counts.empty()) value = labelSpelling(cells[row]);
    ++counts[rows.rows[row].text];
    if (byKey.size() > kMostValues)
      throw InputError(messages::tooManyValuesToCompare, column, kMostValues);
  }
  std::vector<RowsWithValue> parts;
  for (const auto& [key, entry] : byKey) {
    auto& part =
        parts.emplace_back(RowsWithValue{entry.first, {entry.second.begin(), entry.second.end()}});
    for (const auto& [text, count] : part.texts) part.rows += count;
  }
  std::ranges::sort(parts, labelBefore, &RowsWithValue::value);
  return parts;
}

}  // namespace attune
