#include "core/label/breakdown.h"

#include <regex>
#include <set>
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

std::string dateColumnOf(const ProjectRows& rows) {
  constexpr std::size_t kEnoughCells = 200;
  for (const auto& file : rows.files) {
    for (const auto column : file.otherColumns()) {
      std::vector<std::string_view> cells;
      for (const auto& line : file.lines) {
        if (line.row != kNoRow && cells.size() < kEnoughCells && !line.record.cells[column].empty())
          cells.push_back(trim(line.record.cells[column]));
      }
      if (!cells.empty() && holdsDates(cells)) return file.layout.columns[column];
    }
  }
  return {};
}

std::string withoutDateOrder(const std::string& asked) {
  const bool has = asked.ends_with(":dmy") || asked.ends_with(":mdy") || asked.ends_with(":ymd");
  return has ? asked.substr(0, asked.rfind(':')) : asked;
}

std::vector<RowsWithValue> breakDown(const ProjectRows& rows, const std::string& asked) {
  constexpr std::size_t kMostValues = 200;
  const auto order = asked.ends_with(":dmy")   ? DateOrder::DayFirst
                     : asked.ends_with(":mdy") ? DateOrder::MonthFirst
                     : asked.ends_with(":ymd") ? DateOrder::YearFirst
                                               : DateOrder::Unknown;
  const auto column = withoutDateOrder(asked);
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
  std::ranges::stable_partition(parts, [](auto& part) { return !part.value.empty(); });
  if (lacking) std::ranges::sort(parts, {}, &RowsWithValue::rows);  // files stand as they came
  return parts;
}

bool haveAnOrder(std::span<const RowsWithValue> parts, const std::string& column) {
  static const std::regex period(
      R"(\d{4}(\D{1,3}\d{1,2})?(年|月|周|季度)?|\d{1,2}(月|周|季度)|[QW]\d\d?)", std::regex::icase);
  static const std::regex ofTime("year|quarter|month|week|day|wave|round|年|季|月|周|日|期",
                                 std::regex::icase);
  const bool counts =
      column.size() < 100 && std::regex_search(column, ofTime);  // a store's number does not
  return column == kFileColumn || std::ranges::all_of(parts, [&](const RowsWithValue& part) {
           const auto& value = part.value;
           const auto number = labelNumber(value);
           return value.empty() ||
                  (number ? counts : value.size() < 20 && std::regex_match(value, period));
         });
}

std::optional<double> ratingIn(const std::string& cell) {
  static const std::regex rating(
      R"((-?\d+([.,]\d+)?) ?(/ ?\d+|out of \d+)? ?(stars?|points?|分|星)?)", std::regex::icase);
  std::smatch found;
  const auto plain = compatibilityForm(trim(cell));
  return plain.size() < 30 && std::regex_match(plain, found, rating) ? scoreIn(found[1])
                                                                     : std::nullopt;
}

std::vector<std::string> ratingColumnsOf(const ProjectRows& rows) {
  constexpr std::size_t kMostRatings = 11;
  auto columns = otherColumnsOf(rows);
  std::erase_if(columns, [&](const std::string& column) {
    std::set<std::string> values;
    for (const auto& file : rows.files) {
      const auto place = findNameOrNumber(file.layout.columns, column);
      for (const auto& line : place ? std::span(file.lines) : std::span<const FileLine>()) {
        if (line.row != kNoRow && values.size() <= 2 * kMostRatings)
          values.insert(line.record.cells[*place]);
      }
    }
    const std::size_t numbers = std::ranges::count_if(
        values, [](auto& value) { return ratingIn(value).value_or(1000) <= 100; });
    return numbers < 2 || numbers > kMostRatings || values.size() > numbers + 2;
  });
  return columns;
}

}  // namespace attune
