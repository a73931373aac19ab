#include "core/data/interpretation/columns.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/data/column_names.h"
#include "core/data/interpretation/label_cell.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/data/readers/cells.h"
#include "core/io/error.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// How much prose a column holds. Links, dates and ids count for little.
double prose(std::span<const std::string_view> cells) {
  double total = 0;
  for (const auto cell : cells) {
    const auto letters = std::ranges::count_if(cell, [](unsigned char c) {
      return c >= 0x80 || ((c | 0x20U) >= 'a' && (c | 0x20U) <= 'z');
    });
    const bool words = cell.find(' ') != std::string_view::npos || !isAscii(cell);
    total += static_cast<double>(letters) * (words ? 1 : 0.1) + 0.01;
  }
  return looksLikeLabels(cells) ? total / 4 : total;
}

std::size_t findColumn(const FileLayout& layout, const std::string& wanted) {
  const auto found = findNameOrNumber(layout.columns, wanted);
  if (!found) {
    throw InputError(messages::unknownColumn, layout.file, wanted, quotedList(layout.columns));
  }
  if (std::ranges::count(layout.columns, wanted) > 1) {
    throw InputError(messages::repeatedColumnName, layout.file, wanted);
  }
  return *found;
}

bool isWhole(const std::optional<FamiliarName>& name) {
  return name && name->match == NameMatch::Whole;
}

struct Guess {
  std::optional<std::size_t> best;
  std::optional<std::size_t> rival;  // nearly as likely
  bool alone = true;                 // no other column could serve at all
};

struct TextCandidate {
  std::size_t column = 0;
  double prose = 0;
  double weight = 1;  // of its name
  bool wordy = false;
  bool constant = false;
  bool repetitive = false;  // as a product's description or a survey's question is

  bool couldBeText() const { return wordy && !repetitive; }
};

constexpr double kPlainTextWeight = 1e15;  // a column named "text" needs no prose

TextCandidate weighText(std::span<const Record> rows, const FileLayout& layout,
                        std::size_t column) {
  const auto cells = cellsOf(rows, column, layout.columns.size());
  const auto distinct = countDistinct(cells);
  TextCandidate candidate{.column = column, .prose = prose(cells) + 0.001};
  const auto name = textName(layout.columns[column]);
  if (isWhole(labelName(layout.columns[column]))) {
    candidate.weight = 0;
  } else if (name && name->match == NameMatch::Whole) {
    candidate.weight = name->rank == 0 ? kPlainTextWeight : 100;
  } else if (name && name->match == NameMatch::LastWord) {
    candidate.weight = 30;
  }
  candidate.wordy = candidate.weight > 0 &&
                    candidate.prose > 3 * static_cast<double>(cells.size()) &&
                    2 * cells.size() > rows.size();
  candidate.constant = distinct == 1 && cells.size() > 1;
  candidate.repetitive = candidate.constant || (distinct > 0 && 5 * distinct <= cells.size());
  return candidate;
}

Guess guessText(std::span<const Record> rows, const FileLayout& layout,
                std::optional<std::size_t> title = {}) {
  std::vector<TextCandidate> candidates;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (!layout.holdsLabels(column) && column != layout.groupColumn && column != title) {
      candidates.push_back(weighText(rows, layout, column));
    }
  }
  if (candidates.empty()) return {};
  const bool anyVaried = std::ranges::any_of(candidates, &TextCandidate::couldBeText);
  std::ranges::stable_sort(candidates, std::greater(), [&](const TextCandidate& one) {
    const bool passedOver = one.weight < kPlainTextWeight ? one.repetitive : one.constant;
    return anyVaried && passedOver ? 0 : one.prose * one.weight;
  });
  const auto& best = candidates.front();
  Guess guess{.best = best.column};
  for (const auto& other : std::span(candidates).subspan(1)) {
    const bool outnames = other.weight > best.weight && !other.constant && other.wordy;
    if (!other.couldBeText() && !outnames) continue;
    guess.alone = false;
    const bool sure = best.weight == kPlainTextWeight && !best.repetitive;
    const double needed = other.weight > 1 || best.weight <= 1 ? best.prose / 4 : best.prose;
    if (!guess.rival && !sure && (outnames || other.prose > needed)) guess.rival = other.column;
  }
  return guess;
}

// A title starts the text beside it, unless it repeats, as the title of a product does.
std::optional<std::size_t> findTitle(std::span<const Record> rows, const FileLayout& layout) {
  const auto title = std::ranges::find_if(layout.columns, isTitleName);
  const std::size_t column = title - layout.columns.begin();
  if (title == layout.columns.end() || layout.holdsLabels(column) || column == layout.groupColumn)
    return {};
  const auto cells = cellsOf(rows, column);
  return 2 * countDistinct(cells) > cells.size() ? std::optional(column) : std::nullopt;
}

// Where a column stands among those that could be the label. Each kind has a hundred places.
constexpr std::size_t kCompoundLabel = 100;
constexpr std::size_t kVagueLabel = 200;
constexpr std::size_t kUnnamedLabel = 300;

std::optional<std::size_t> labelPlace(std::string_view column,
                                      std::span<const std::string_view> cells, std::size_t rows) {
  const auto name = labelName(column);
  if (name && name->match == NameMatch::Whole) return 2 * name->rank;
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

// Whether a model wrote the column. In the JSON Lines of `predict`, even "label" is its answer.
bool holdsAnswers(const FileLayout& layout, std::string_view name) {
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

// Such as a class's number and its name.
bool sayTheSame(std::span<const Record> rows, std::size_t first, std::size_t second) {
  std::set<std::pair<std::string_view, std::string_view>> pairs;
  for (const auto& row : rows) {
    if (row.filledCells() > 0) pairs.emplace(cellOf(row, first), cellOf(row, second));
  }
  return pairs.size() > 1 && pairs.size() == countDistinct(cellsOf(rows, first)) &&
         pairs.size() == countDistinct(cellsOf(rows, second));
}

Guess guessLabel(std::span<const Record> rows, const FileLayout& layout, bool strict) {
  std::multimap<std::size_t, std::size_t> places;
  std::vector<std::size_t> filled;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (std::ranges::count(layout.textColumns, column) > 0 || layout.holdsLabels(column)) continue;
    const auto& name = layout.columns[column];
    if (column == layout.groupColumn || (strict && holdsAnswers(layout, name))) continue;
    const auto cells = cellsOf(rows, column, layout.columns.size());
    if (strict && !isWhole(labelName(name)) && holdsDates(cells)) continue;
    if (const auto known = labelName(name);
        strict && cells.empty() && known && !known->namesOnlyLabels)
      continue;
    if (!cells.empty() && comparisonKey(name) != "id") filled.push_back(column);
    if (const auto place = labelPlace(name, cells, rows.size())) places.emplace(*place, column);
  }
  const auto isBookkeeping = [&](const auto& entry) {
    return isBookkeepingName(layout.columns[entry.second]);
  };
  const bool ofATool = std::ranges::count_if(layout.columns, isBookkeepingName) > 1;
  if (strict && ofATool && !std::ranges::all_of(places, isBookkeeping))
    std::erase_if(places, isBookkeeping);
  if (places.empty()) return filled.size() == 1 ? Guess{.best = filled[0]} : Guess{};
  const auto [place, column] = *places.begin();
  Guess guess{.best = column, .alone = places.size() == 1};
  if (guess.alone || places.count(0) == 1) return guess;
  const auto [nextPlace, next] = *std::next(places.begin());
  if (const auto cells = cellsOf(rows, column);
      strict && !layout.named && sayTheSame(rows, column, next) &&
      isNumber(cells[0]) != isNumber(cellsOf(rows, next)[0]))
    return {.best = isNumber(cells[0]) ? next : column, .alone = false};
  if (place >= kCompoundLabel || nextPlace < kVagueLabel) guess.rival = next;
  return guess;
}

// The columns with these names. None, unless each name is there exactly once and is not taken.
std::vector<std::size_t> findAll(const FileLayout& layout, const std::vector<std::string>& names) {
  std::vector<std::size_t> columns;
  for (const auto& name : names) {
    const auto key = comparisonKey(name);
    auto found = std::ranges::find(layout.columns, name);
    if (std::ranges::count(layout.columns, name) != 1) {
      if (std::ranges::count(layout.columns, key, comparisonKey) != 1) return {};
      found = std::ranges::find(layout.columns, key, comparisonKey);
    }
    const std::size_t column = found - layout.columns.begin();
    if (layout.holdsLabels(column) || std::ranges::count(layout.textColumns, column) > 0) return {};
    columns.push_back(column);
  }
  return columns;
}

// Columns of 0 and 1, or of ticks and blanks. One that is always 1 says nothing.
std::vector<std::size_t> findFlagColumns(std::span<const Record> rows, const FileLayout& layout) {
  std::vector<std::size_t> flags;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (std::ranges::count(layout.textColumns, column) > 0 || column == layout.groupColumn ||
        holdsAnswers(layout, layout.columns[column])) {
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
                       const Guess& label, const FileLayout& layout, bool several) {
  if (flags.size() < 2) return false;
  if (label.best) {
    const auto name = labelName(layout.columns[*label.best]);
    const bool isFlag = std::ranges::count(flags, *label.best) > 0;
    if (isWhole(name) || (!isFlag && name && name->match == NameMatch::LastWord)) return false;
  }
  return several || flags.size() > 2 || std::ranges::all_of(rows, [&](const Record& row) {
           const auto first = flagValue(cellOf(row, flags[0]));
           return !first || first != flagValue(cellOf(row, flags[1]));
         });
}

void takeChosenColumns(const ReadOptions& options, FileLayout& layout) {
  auto flags = options.flagColumns;
  if (const auto& name = options.labelColumn;
      name.find(',') != std::string::npos && !findNameOrNumber(layout.columns, name)) {
    flags = commaSeparated(name);
  } else if (!name.empty() && (name != kNoColumn || std::ranges::count(layout.columns, name) > 0)) {
    layout.labelColumn = findColumn(layout, name);
  }
  for (const auto& name : flags) layout.flagColumns.push_back(findColumn(layout, name));
  for (const auto& name : options.textColumns) {
    layout.textColumns.push_back(findColumn(layout, name));
    if (layout.holdsLabels(layout.textColumns.back())) {
      throw InputError(messages::labelIsText, layout.file, name);
    }
  }
}

// Numbers belong to one file's layout. They hold here if the label has the same number.
bool takeTrainedNumbers(const ReadOptions& trained, FileLayout& layout) {
  if (layout.named || !layout.labelColumn ||
      layout.columns[*layout.labelColumn] != trained.labelColumn) {
    return false;
  }
  const auto guessed = std::exchange(layout.textColumns, {});
  const auto columns = findAll(layout, trained.textColumns);
  layout.textColumns = columns.empty() ? guessed : columns;
  return !columns.empty();
}

}  // namespace

ColumnDoubts chooseColumns(std::span<const Record> rows, const ReadOptions& options,
                           const ReadOptions& trained, FileLayout& layout) {
  if (layout.columns.size() == 1) {  // one set of options serves files with and without labels
    if (!options.groupColumn.empty() && trained.groupColumn.empty()) {
      layout.groupColumn = findColumn(layout, options.groupColumn);
    }
    layout.textColumns = {0};
    return {};
  }
  takeChosenColumns(options, layout);
  // Only the first training file must have the group column.
  if (!options.groupColumn.empty() &&
      (trained.groupColumn.empty() || findNameOrNumber(layout.columns, options.groupColumn))) {
    layout.groupColumn = findColumn(layout, options.groupColumn);
  }
  const bool mayHaveLabels = options.labelColumn != kNoColumn;
  if (mayHaveLabels && !layout.hasLabels())
    layout.flagColumns = findAll(layout, trained.flagColumns);
  if (mayHaveLabels && layout.named && !layout.hasLabels() && !trained.labelColumn.empty() &&
      !(options.latestRules && holdsAnswers(layout, trained.labelColumn))) {
    for (const auto column : findAll(layout, {trained.labelColumn})) layout.labelColumn = column;
  }
  if (layout.named && layout.textColumns.empty()) {
    layout.textColumns = findAll(layout, trained.textColumns);
  }
  std::optional<Message> flagDoubt;
  auto lacking = layout.hasLabels() ? std::vector<std::string>() : trained.flagColumns;
  if (std::erase_if(lacking, [&](auto& name) { return !findAll(layout, {name}).empty(); }) > 0 &&
      !lacking.empty())
    flagDoubt = Message(messages::flagColumnsLacking, layout.file, quotedList(lacking));
  Guess text;
  Guess label;
  if (layout.textColumns.empty()) {
    const auto title =
        options.latestRules && trained.textColumns.empty() ? findTitle(rows, layout) : std::nullopt;
    text = guessText(rows, layout, title);
    const auto body = text.best ? textName(layout.columns[*text.best]) : std::nullopt;
    const bool joins = title && body && body->match != NameMatch::Inside;
    if (title && !joins) text = guessText(rows, layout);
    layout.textColumns = {text.best.value_or(0)};
    if (joins) layout.textColumns.insert(layout.textColumns.begin(), *title);
  }
  if (mayHaveLabels && !layout.hasLabels()) {
    label = guessLabel(rows, layout, options.latestRules);
    auto flags = findFlagColumns(rows, layout);
    if (options.latestRules &&
        flagsAreTheLabels(rows, flags, label, layout, options.target == kMultiple)) {
      layout.flagColumns = std::move(flags);
      const auto other =
          options.target == kMultiple ? std::nullopt : guessLabel(rows, layout, true).best;
      const auto cells = other ? cellsOf(rows, *other) : std::vector<std::string_view>();
      const bool rivalled = countDistinct(cells) > 1 && looksLikeLabels(cells);
      label = {};
      if (rivalled && options.target == kSingle) {
        layout.flagColumns.clear();
        label.best = other;
      } else if (rivalled && !flagDoubt) {
        flagDoubt =
            Message(messages::labelColumnGuessed, layout.file, layout.columns[other.value()],
                    fmt::format("{}", fmt::join(layout.labelColumnNames(), ",")));
      }
    }
    layout.labelColumn = label.best;
  }
  if (text.best && takeTrainedNumbers(trained, layout)) return {};

  ColumnDoubts doubts{.label = flagDoubt};
  const auto& names = layout.columns;
  if (text.best && text.rival) {
    doubts.text =
        Message(messages::textColumnGuessed, layout.file, names[*text.best], names[*text.rival]);
  } else if (text.best && layout.textColumns.size() > 1) {
    doubts.text = Message(messages::titleJoined, layout.file, names[layout.textColumns[0]],
                          names[*text.best]);
  } else if (text.best && !trained.textColumns.empty() &&
             (!text.alone || trained.textColumns.size() > 1)) {
    doubts.text = Message(messages::textColumnDiffers, layout.file, quotedList(trained.textColumns),
                          names[*text.best]);
  }
  if (label.best && label.rival) {
    doubts.label =
        Message(messages::labelColumnGuessed, layout.file, names[*label.best], names[*label.rival]);
  } else if (!flagDoubt && label.best && !trained.labelColumn.empty() && !label.alone) {
    doubts.label =
        Message(messages::labelColumnDiffers, layout.file, trained.labelColumn, names[*label.best]);
  }
  return doubts;
}

}  // namespace attune
