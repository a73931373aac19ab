#include <algorithm>
#include <map>
#include <set>

#include "core/data/column_names.h"
#include "core/data/interpretation/column_guess.h"
#include "core/data/interpretation/label_cell.h"
#include "core/data/labels.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// Where a column stands among those that could be the label. Each kind has a hundred places.
constexpr std::size_t kCompoundLabel = 100;
constexpr std::size_t kVagueLabel = 200;
constexpr std::size_t kUnnamedLabel = 300;

std::optional<std::size_t> labelPlace(std::string_view column,
                                      std::span<const std::string_view> cells, std::size_t rows) {
  const auto name = labelName(column);
  if (isWhole(name)) return 2 * name->rank;
  const bool tooFewToTell = name && name->match == NameMatch::LastWord && cells.size() < 10;
  if (cells.empty() || (!tooFewToTell && !looksLikeLabels(cells))) return std::nullopt;
  const auto distinct = countDistinct(cells);
  const bool sparse = 2 * cells.size() < rows;
  if (name && distinct > 1 && !sparse) {
    if (name->match == NameMatch::Inside) return kVagueLabel + name->rank;
    return name->namesOnlyLabels ? 2 * name->rank + 1 : kCompoundLabel + name->rank;
  }
  // A column that is full, varies, and has few values is likelier.
  return kUnnamedLabel + (distinct == 1 ? 10000 : distinct) + (sparse ? 20000 : 0);
}

// Such as a class's number and its name.
bool sayTheSame(std::span<const Record> rows, std::size_t first, std::size_t second) {
  std::set<std::pair<std::string_view, std::string_view>> pairs;
  for (const auto& row : rows) {
    if (row.filledCells() > 0) pairs.emplace(cellOf(row, first), cellOf(row, second));
  }
  return pairs.size() > 1 && pairs.size() == countDistinct(cellsOf(rows, first)) &&
         pairs.size() == countDistinct(cellsOf(rows, second));
}

ColumnGuess likeliestLabel(std::span<const Record> rows, const FileLayout& layout) {
  std::multimap<std::size_t, std::size_t> places;
  std::vector<std::size_t> filled;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (layout.holdsText(column) || layout.holdsLabels(column)) continue;
    const auto& name = layout.columns[column];
    if (column == layout.groupColumn || holdsPredictions(layout, name)) continue;
    const auto cells = cellsOf(rows, column, layout.columns.size());
    if (!isWhole(labelName(name)) && holdsDates(cells)) continue;
    if (const auto known = labelName(name); cells.empty() && known && !known->namesOnlyLabels)
      continue;
    if (!cells.empty() && comparisonKey(name) != "id") filled.push_back(column);
    if (const auto place = labelPlace(name, cells, rows.size())) places.emplace(*place, column);
  }
  const auto isBookkeeping = [&](const auto& entry) {
    return isBookkeepingName(layout.columns[entry.second]);
  };
  const bool ofATool = std::ranges::count_if(layout.columns, isBookkeepingName) > 1;
  if (ofATool && !std::ranges::all_of(places, isBookkeeping)) std::erase_if(places, isBookkeeping);
  if (places.empty()) return filled.size() == 1 ? ColumnGuess{filled} : ColumnGuess();
  const auto [place, column] = *places.begin();
  ColumnGuess guess{.best = {column}, .alone = places.size() == 1};
  if (guess.alone || places.count(0) == 1) return guess;
  const auto [nextPlace, next] = *std::next(places.begin());
  if (const auto cells = cellsOf(rows, column);
      !layout.named && sayTheSame(rows, column, next) &&
      isNumber(cells[0]) != isNumber(cellsOf(rows, next)[0]))
    return {.best = {isNumber(cells[0]) ? next : column}, .alone = false};
  if (place >= kCompoundLabel || nextPlace < kVagueLabel) guess.rival = {next};
  return guess;
}

// Columns of 0 and 1, or of ticks and blanks. One that is always 1 says nothing.
std::vector<std::size_t> findFlagColumns(std::span<const Record> rows, const FileLayout& layout) {
  std::vector<std::size_t> flags;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (layout.holdsText(column) || column == layout.groupColumn ||
        holdsPredictions(layout, layout.columns[column])) {
      continue;
    }
    auto cells = cellsOf(rows, column, layout.columns.size());
    std::erase_if(
        cells, [&](auto cell) { return isMissingValue(cell) || cell == layout.columns[column]; });
    const std::size_t ones = std::ranges::count(cells, true, flagValue);
    const std::size_t zeros = std::ranges::count(cells, false, flagValue);
    if (ones + zeros > 0 && 20 * (ones + zeros) >= 19 * cells.size() && ones < rows.size())
      flags.push_back(column);
  }
  return flags;
}

// Two such columns may as well be a label and something else, unless each is the other's opposite.
bool flagsAreTheLabels(std::span<const Record> rows, std::span<const std::size_t> flags,
                       const ColumnGuess& label, const FileLayout& layout, bool asked) {
  if (flags.size() < 2) return false;
  if (!label.best.empty()) {
    const auto name = labelName(layout.columns[label.best[0]]);
    const bool isFlag = std::ranges::count(flags, label.best[0]) > 0;
    if (isWhole(name) || (!isFlag && name && name->match == NameMatch::LastWord)) return false;
  }
  return asked || flags.size() > 2 || std::ranges::all_of(rows, [&](const Record& row) {
           const auto first = flagValue(cellOf(row, flags[0]));
           return !first || first != flagValue(cellOf(row, flags[1]));
         });
}

}  // namespace

bool holdsPredictions(const FileLayout& layout, std::string_view name) {
  constexpr std::string_view kAdded[] = {"predicted_label", "confidence",     "needs_review",
                                         "probability_",    "probabilities.", "key_tokens",
                                         "text_cut"};
  const auto has = [&](std::string_view start) {
    return std::ranges::any_of(layout.columns,
                               [&](auto& other) { return other.starts_with(start); });
  };
  if (comparisonKey(name).starts_with("predicted_label")) return true;
  for (const auto* suggested : {".suggestion", "-suggestion", "suggestions.", "prediction"}) {
    if (name.find(suggested) != name.npos) return true;
  }
  if (has("label_source") && (name.starts_with("final_label") || name.starts_with("label_source")))
    return true;
  if (!has("needs_review")) return false;
  if ((name == "label" || name == "line") && has("probabilities.")) return true;
  return std::ranges::any_of(kAdded, [&](auto start) { return name.starts_with(start); });
}

ColumnGuess guessLabels(std::span<const Record> rows, const FileLayout& layout,
                        const ReadOptions& options) {
  auto label = likeliestLabel(rows, layout);
  auto withFlags = layout;
  const auto& flags = withFlags.flagColumns = findFlagColumns(rows, layout);
  if (!flagsAreTheLabels(rows, flags, label, layout, options.target == kMultiple)) return label;
  const auto other = likeliestLabel(rows, withFlags).best;
  const auto cells = other.empty() ? std::vector<std::string_view>() : cellsOf(rows, other[0]);
  if (options.target == kMultiple || countDistinct(cells) < 2 || !looksLikeLabels(cells))
    return {flags};
  return options.target == kSingle ? ColumnGuess{other} : ColumnGuess{other, flags};
}

}  // namespace attune
