#include <algorithm>
#include <map>
#include <set>

#include "core/data/column_names.h"
#include "core/data/dates.h"
#include "core/data/interpretation/column_guess.h"
#include "core/data/interpretation/label_columns.h"
#include "core/data/labels.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

using Columns = std::vector<std::size_t>;

// Where a column stands among those that could be the label. Each kind has a hundred places.
constexpr std::size_t kCompoundLabel = 100;
constexpr std::size_t kVagueLabel = 200;
constexpr std::size_t kUnnamedLabel = 300;

std::optional<std::size_t> labelPlace(std::string_view column,
                                      std::span<const std::string_view> cells, std::size_t rows) {
  const auto name = labelName(column);
  if (isWhole(name)) return 2 * name->rank;
  const bool tooFewToTell = name && name->match == NameMatch::LastWord && cells.size() < 10;
  if (cells.empty() || (!tooFewToTell && !looksLikeLabelSets(cells))) return std::nullopt;
  const auto distinct = countDistinct(cells);
  const bool sparse = 2 * cells.size() < rows;
  if (name && distinct > 1 && !sparse) {
    if (name->match == NameMatch::Inside) return kVagueLabel + name->rank;
    return name->namesOnlyLabels ? 2 * name->rank + 1 : kCompoundLabel + name->rank;
  }
  // A column that is full, varies, has few values and is named for a kind of thing is likelier.
  const bool hints = hasWord(
      column, {"type", "kind", "theme", "reason", "issue", "priority", "类型", "主题", "原因"});
  return kUnnamedLabel + (hints ? 0 : 1000) + (distinct == 1 ? 10000 : distinct) +
         (sparse ? 20000 : 0);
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

bool isFree(const FileLayout& layout, std::size_t column) {
  const auto& name = layout.columns[column];
  return !layout.holdsText(column) && !layout.holdsLabels(column) && column != layout.groupColumn &&
         !holdsPredictions(layout, name) && !isToolsOwnName(name);
}

// The free columns by themselves, except those that hold the names of labels together.
std::vector<Columns> candidatesOf(std::span<const Record> rows, const FileLayout& layout) {
  std::map<std::string, Columns> series;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (isFree(layout, column)) series[seriesOf(layout.columns[column])].push_back(column);
  }
  std::vector<Columns> candidates;
  for (const auto& [name, columns] : series) {
    if (!name.empty() && holdLabelNames(rows, columns, layout)) {
      candidates.push_back(columns);
    } else {
      for (const auto column : columns) candidates.push_back({column});
    }
  }
  std::ranges::sort(candidates);
  return candidates;
}

ColumnGuess likeliestLabel(std::span<const Record> rows, const FileLayout& layout) {
  std::multimap<std::size_t, Columns> places;
  std::vector<Columns> filled;
  for (const auto& columns : candidatesOf(rows, layout)) {
    const auto name =
        columns.size() > 1 ? seriesOf(layout.columns[columns[0]]) : layout.columns[columns[0]];
    std::vector<std::string_view> cells;
    for (const auto column : columns)
      std::ranges::copy(cellsOf(rows, column, layout.columns.size()), std::back_inserter(cells));
    const auto known = labelName(name);
    if ((!isWhole(known) && holdsDates(cells)) ||
        (cells.empty() && known && !known->namesOnlyLabels))
      continue;
    if (!cells.empty() && comparisonKey(name) != "id") filled.push_back(columns);
    if (const auto place = labelPlace(name, cells, rows.size())) places.emplace(*place, columns);
  }
  const auto isBookkeeping = [&](const auto& entry) {
    return isBookkeepingName(layout.columns[entry.second[0]]);
  };
  const bool ofATool = std::ranges::count_if(layout.columns, isBookkeepingName) > 1;
  if (ofATool && !std::ranges::all_of(places, isBookkeeping)) std::erase_if(places, isBookkeeping);
  if (places.empty()) return filled.size() == 1 ? ColumnGuess{filled[0]} : ColumnGuess();
  const auto& [place, best] = *places.begin();
  ColumnGuess guess{.best = best, .alone = places.size() == 1};
  if (guess.alone || places.count(0) == 1) return guess;
  const auto& next = std::next(places.begin())->second;
  if (const auto cells = cellsOf(rows, best[0]);
      !layout.named && sayTheSame(rows, best[0], next[0]) &&
      isNumber(cells[0]) != isNumber(cellsOf(rows, next[0])[0]))
    return {.best = isNumber(cells[0]) ? next : best, .alone = false};
  for (auto other = std::next(places.begin()); other != places.end(); ++other) {
    const bool varies = other->first < 10000 || guess.rivals.empty();
    if (other->first < kVagueLabel || (place >= kCompoundLabel && varies))
      guess.rivals.push_back(other->second);
  }
  return guess;
}

// Neighbouring columns that each hold one word or nothing, where that word is some column's name.
std::vector<bool> findOwnNames(std::span<const Record> rows, const FileLayout& layout) {
  std::vector<bool> own(layout.columns.size());
  bool named = false;
  for (std::size_t column = 0, first = 0; column < own.size(); ++column) {
    auto cells = cellsOf(rows, column, own.size());
    std::erase_if(cells, isMissingValue);
    const auto& name = layout.columns[column];
    const bool lone = countDistinct(cells) == 1 && !isNumber(cells[0]) && !flagValue(cells[0]);
    named = lone && (named || (layout.named && isNumber(name)) ||
                     labelKey(name).find(labelKey(cells[0])) != name.npos);
    if (!lone) first = column + 1;
    for (auto each = first; named && each <= column; ++each) own[each] = true;
  }
  return own;
}

// "0.5 pts" and "$0.5" are no shares. But their column belongs with its neighbours, where the
// reader can name the fault.
std::string_view withoutUnit(std::string_view cell) {
  constexpr std::size_t kLongestUnit = 8;
  const auto first = cell.find_first_of("0123456789");
  const auto length = cell.find_last_of("0123456789") - first + 1;
  return first == cell.npos || cell.size() - length > kLongestUnit || shareIn(cell)
             ? cell
             : cell.substr(first, length);
}

// The columns of ticks, shares or their own names, by the question that they belong to. A column
// that is always ticked says nothing.
std::vector<Columns> findTickColumns(std::span<const Record> rows, const FileLayout& layout,
                                     bool withShares) {
  const auto ownNames = findOwnNames(rows, layout);
  std::map<std::string, Columns> questions;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (!isFree(layout, column)) continue;
    const auto& name = layout.columns[column];
    auto cells = cellsOf(rows, column, layout.columns.size());
    std::erase_if(cells, isMissingValue);
    const bool ownName = ownNames[column];
    if (!ownName) std::erase(cells, name);
    // Without a fraction, "s0" and "s1" are names.
    const bool fractions =
        std::ranges::any_of(cells, [](auto cell) { return cell.find("0.") != cell.npos; });
    const auto read = [&](auto cell) {
      return ownName ? 1
             : withShares || flagValue(cell)
                 ? shareIn(fractions ? withoutUnit(cell) : cell).value_or(-1)
                 : -1;
    };
    const std::size_t odd = std::ranges::count(cells, -1, read);
    if (cells.empty() || 20 * odd > cells.size() ||
        std::ranges::count(cells, 1, read) == std::ssize(rows))
      continue;
    auto end =
        std::min({name.find_first_of("([?:"), name.find("___"), name.find("（"), name.find("：")});
    questions[(ownName ? "name " : "tick ") + (end == name.npos ? "" : name.substr(0, end))]
        .push_back(column);
  }
  std::vector<Columns> groups;
  for (auto& [question, columns] : questions) {
    if (question.size() > 5 && columns.size() == 1)
      questions[question.substr(0, 5)].push_back(std::exchange(columns, {})[0]);
  }
  for (auto& [question, columns] : questions) {
    std::ranges::sort(columns);
    if (columns.size() > 1) groups.push_back(columns);
  }
  return groups;
}

// Whether one column has the others' flags, as [0, 1, 0], in whatever order.
bool repeatsTicks(std::span<const Record> rows, std::size_t column, const Columns& ticks) {
  const std::size_t alike = std::ranges::count_if(rows, [&](const Record& row) {
    const auto flags = flagsIn(parseLabelCell(cellOf(row, column)));
    const auto isTicked = [&](std::size_t tick) { return flagValue(cellOf(row, tick)) == true; };
    return flags.size() == ticks.size() &&
           std::ranges::count(flags, true) == std::ranges::count_if(ticks, isTicked);
  });
  return 10 * alike > 8 * cellsOf(rows, column).size();
}

// Two such columns may as well be a label and something else, unless each is the other's opposite.
bool ticksMayBeTheLabels(std::span<const Record> rows, const Columns& ticks,
                         const ColumnGuess& label, const FileLayout& layout, bool asked) {
  if (!label.best.empty()) {
    const auto cells = cellsOf(rows, label.best[0]);
    const auto name = labelName(layout.columns[label.best[0]]);
    const bool isTick = std::ranges::count(ticks, label.best[0]) > 0;
    const bool joins = label.best.size() > 1 || std::ranges::any_of(cells, [](auto cell) {
                         return cell.find_first_of(",;|[") != cell.npos;
                       });
    if (repeatsTicks(rows, label.best[0], ticks)) return true;
    if ((isWhole(name) || (!isTick && name && name->match == NameMatch::LastWord)) &&
        (!asked || joins || name->rank < 4))
      return false;
  }
  return asked || ticks.size() > 2 || std::ranges::all_of(rows, [&](const Record& row) {
           const auto first = flagValue(cellOf(row, ticks[0]));
           return first ? first != flagValue(cellOf(row, ticks[1]))
                        : !shareIn(cellOf(row, ticks[0]));
         });
}

}  // namespace

bool holdLabelNames(std::span<const Record> rows, std::span<const std::size_t> columns,
                    const FileLayout& layout) {
  if (columns.size() < 2) return false;
  std::vector<std::string_view> all;
  for (const auto& row : rows) {
    const auto start = std::ssize(all);
    for (const auto column : columns) {
      const auto cell = valueOf(row, column, layout);
      if (cell.empty() || flagValue(cell) == false) continue;
      if (std::count(all.begin() + start, all.end(), cell) > 0) return false;  // two people agree
      all.push_back(cell);
    }
  }
  // A category and its subcategory share no value, and neither do the answers to two questions.
  std::size_t apart = 0;
  for (const auto column : columns) {
    auto cells = cellsOf(rows, column);
    std::erase_if(cells,
                  [](auto cell) { return isMissingValue(cell) || flagValue(cell) == false; });
    apart += countDistinct(cells);
  }
  const auto distinct = countDistinct(all);
  return distinct > 1 && all.size() < rows.size() * columns.size() &&
         !std::ranges::all_of(
             all, [](auto cell) { return shareIn(cell).has_value(); }) &&
         (layout.columns[columns[0]] == layout.columns[columns[1]] || distinct < apart ||
          apart <= columns.size());
}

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
  for (const auto* exported : {"final_label", "label_source", "label_confidence"}) {
    if (has("label_source") && name.starts_with(exported)) return true;
  }
  if (!has("needs_review")) return false;
  if ((name == "label" || name == "line") && has("probabilities.")) return true;
  return std::ranges::any_of(kAdded, [&](auto start) { return name.starts_with(start); });
}

ColumnGuess guessLabels(std::span<const Record> rows, const FileLayout& layout,
                        const ReadOptions& options) {
  const bool asked = options.target == kMultiple || options.blankIsNone || options.labelCutoff;
  auto label = likeliestLabel(rows, layout);
  auto groups = findTickColumns(rows, layout, false);
  // A few columns of shares beside those of ticks are something else, such as a confidence.
  const auto sizeOf = [](const std::vector<Columns>& all) {
    return all.empty() ? 0 : std::ranges::max(all, {}, &Columns::size).size();
  };
  const auto withShares = findTickColumns(rows, layout, true);
  const bool shares = sizeOf(withShares) > sizeOf(groups) + 1;
  if (shares) groups = withShares;
  std::erase_if(
      groups, [&](auto& ticks) { return !ticksMayBeTheLabels(rows, ticks, label, layout, asked); });
  if (groups.empty()) {
    // Of all the rivals, perhaps only one can give a row several labels.
    auto all = label.rivals;
    all.push_back(label.best);
    std::erase_if(all, [](auto& columns) { return columns.size() < 2; });
    return asked && all.size() == 1 ? ColumnGuess{all[0]} : label;
  }
  auto rest = layout;
  for (const auto& ticks : groups) std::ranges::copy(ticks, std::back_inserter(rest.flagColumns));
  auto other = likeliestLabel(rows, rest);
  const auto cells =
      other.best.empty() ? std::vector<std::string_view>() : cellsOf(rows, other.best[0]);
  if (!asked && countDistinct(cells) > 1 && looksLikeLabels(cells) &&
      !repeatsTicks(rows, other.best[0], groups[0])) {
    if (options.target != kSingle)
      other.rivals.insert(other.rivals.begin(), groups.begin(), groups.end());
    return other;
  }
  if (shares && !asked) groups.push_back({groups[0][0]});  // they may be a model's scores
  return {groups[0], {groups.begin() + 1, groups.end()}};
}

}  // namespace attune
