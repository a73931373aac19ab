#include "core/data/columns.h"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "core/data/column_names.h"
#include "core/data/dates.h"
#include "core/data/label_cell.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/io/error.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kTitleRows = 30;  // how far down a header may stand
constexpr std::size_t kLongestName = 40;

std::string_view cellOf(const Record& record, std::size_t column) {
  return column < record.cells.size() ? trim(record.cells[column]) : std::string_view();
}

// The filled cells of a column, in rows that no stray separator has made too long.
std::vector<std::string_view> cellsOf(std::span<const Record> rows, std::size_t column,
                                      std::size_t width = kMaxColumns) {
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

// A class may be called "review" or "question" too, but then it comes again further down.
bool recurs(const Record& candidate, std::size_t column, std::span<const Record> others) {
  return std::ranges::any_of(others, [&](const Record& row) {
    return cellOf(row, column) == cellOf(candidate, column) && row.cells != candidate.cells;
  });
}

bool hasKnownNames(std::span<const Record> sample, std::size_t index, const ReadOptions& options) {
  const auto& row = sample[index];
  std::size_t known = 0;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const auto cell = cellOf(row, column);
    const auto asked = [&](const std::string& name) {
      return !cell.empty() && !isNumber(name) && comparisonKey(name) == comparisonKey(cell);
    };
    if (isColumnName(cell) || asked(options.labelColumn) ||
        std::ranges::any_of(options.textColumns, asked)) {
      known += recurs(row, column, sample) ? 0 : 1;
    }
  }
  if (known != 1) return known > 1;
  // One name could be a text that happens to be "review". Then the rest of its row is data.
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const auto cell = cellOf(row, column);
    if (countCharacters(cell) > 2 * kLongestName) return false;
    if (!cell.empty() && recurs(row, column, sample)) return false;
  }
  return std::ranges::all_of(sample.first(index), [&](const Record& above) {
    return above.filledCells() < row.filledCells();
  });
}

bool couldBeName(std::string_view cell) {
  const auto plain = compatibilityForm(cell);
  return countCharacters(cell) <= kLongestName && std::ranges::count(plain, ' ') < 4 &&
         plain.find_first_of("!,") == std::string::npos && !plain.ends_with("。") &&
         !(plain.ends_with('.') && plain.find(' ') != std::string::npos) && !isMissingValue(cell);
}

// Such as customer_said.
bool isIdentifier(std::string_view cell) {
  return isAscii(cell) && cell.find('_') != cell.npos && trim(cell).find(' ') == cell.npos;
}

// Short words above a column of numbers, above classes that they are not one of, or above prose.
bool differsFromRows(const Record& row, std::span<const Record> below) {
  bool differs = false;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const auto cell = cellOf(row, column);
    if (cell.empty()) continue;
    if (!couldBeName(cell) || recurs(row, column, below)) return false;
    const auto cells = cellsOf(below, column);
    if (cells.size() < 2) continue;
    if (std::ranges::all_of(cells, isNumber)) {
      if (isNumber(cell)) return false;
      differs = true;
    } else if (looksLikeLabels(cells) && countDistinct(cells) * 3 <= cells.size()) {
      if (std::ranges::count(cells, labelKey(cell), labelKey) > 0) return false;
      differs = true;
    } else if (isIdentifier(cell) && std::ranges::none_of(cells, isIdentifier) &&
               std::ranges::all_of(row.cells, isIdentifier)) {
      differs = true;
    }
  }
  return differs;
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

// A first row of names such as "Customer feedback". Returns how many it has.
std::size_t countCompoundNames(const Record& row, std::span<const Record> below) {
  std::size_t names = 0;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const auto cell = cellOf(row, column);
    if (cell.empty()) continue;
    if (!couldBeName(cell) || isNumber(cell) || recurs(row, column, below)) return 0;
    names += isCompoundName(cell) ? 1 : 0;
  }
  return names;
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

Guess guessText(std::span<const Record> rows, const FileLayout& layout) {
  std::vector<TextCandidate> candidates;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (!layout.holdsLabels(column) && column != layout.groupColumn) {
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

// Whether `predict` or a labelling project wrote the column. In its JSON Lines, even "label" is the
// model's answer.
bool holdsAnswers(const FileLayout& layout, std::string_view name) {
  constexpr std::string_view kAdded[] = {"predicted_label", "confidence",     "needs_review",
                                         "probability_",    "probabilities.", "key_tokens",
                                         "text_cut"};
  const auto has = [&](std::string_view start) {
    return std::ranges::any_of(layout.columns,
                               [&](auto& other) { return other.starts_with(start); });
  };
  if (comparisonKey(name).starts_with("predicted_label")) return true;
  if (has("label_source") && (name.starts_with("final_label") || name.starts_with("label_source")))
    return true;
  if (!has("needs_review")) return false;
  if ((name == "label" || name == "line") && has("probabilities.")) return true;
  return std::ranges::any_of(kAdded, [&](auto start) { return name.starts_with(start); });
}

// Codes such as 1.2.3 are classes, so a date needs its whole year.
bool holdsDates(std::span<const std::string_view> cells) {
  const std::size_t dates = std::ranges::count_if(cells, [](std::string_view cell) {
    const auto parts = datePartsOf(cell);
    return parts && std::ranges::max(*parts) > 1000;
  });
  return 2 * dates > cells.size();
}

Guess guessLabel(std::span<const Record> rows, const FileLayout& layout, bool strict) {
  std::multimap<std::size_t, std::size_t> places;
  std::vector<std::size_t> filled;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (std::ranges::count(layout.textColumns, column) > 0) continue;
    const auto& name = layout.columns[column];
    if (column == layout.groupColumn || (strict && holdsAnswers(layout, name))) continue;
    const auto cells = cellsOf(rows, column, layout.columns.size());
    if (!isWhole(labelName(name)) && holdsDates(cells)) continue;
    if (!cells.empty() && comparisonKey(name) != "id") filled.push_back(column);
    if (const auto place = labelPlace(name, cells, rows.size())) places.emplace(*place, column);
  }
  if (places.empty()) return filled.size() == 1 ? Guess{.best = filled[0]} : Guess{};
  const auto [place, column] = *places.begin();
  Guess guess{.best = column, .alone = places.size() == 1};
  if (guess.alone || places.count(0) == 1) return guess;
  const auto [nextPlace, next] = *std::next(places.begin());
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

std::optional<Header> findHeader(std::span<const Record> sample, const ReadOptions& options) {
  if (options.header == false) return std::nullopt;
  const auto wide = std::ranges::count_if(sample, [](auto& row) { return row.filledCells() > 1; });
  const auto narrow = std::ranges::count(sample, 1U, &Record::filledCells);
  std::optional<std::size_t> first;  // the first row that is no title
  for (std::size_t index = 0, seen = 0; index < sample.size() && seen < kTitleRows; ++index) {
    const auto filled = sample[index].filledCells();
    if (filled == 0) continue;
    if (filled > 1 || wide <= narrow) {
      if (hasKnownNames(sample, index, options)) return Header{index};
      if (!first) first = index;
    }
    ++seen;
  }
  if (first && options.header == true) return Header{*first};
  if (first && sample[*first].filledCells() > 1) {
    const auto below = sample.subspan(*first + 1);
    const auto names = countCompoundNames(sample[*first], below);
    if (names > 0 || differsFromRows(sample[*first], below)) return Header{*first, names < 2};
  }
  // One column of texts with commas in them, and no quotes.
  if (sample.empty() || sample[0].cells.size() != 1 || looksLikeLabels(cellsOf(sample, 0)) ||
      looksLikeLabels(cellsOf(sample, 1))) {
    return std::nullopt;
  }
  const auto cell = cellOf(sample[0], 0);
  const auto name = textName(cell);
  if (name && name->match == NameMatch::Whole) return Header{0, name->rank >= 4};
  if (name && countCompoundNames(sample[0], sample.subspan(1)) > 0) return Header{0, true};
  return std::nullopt;
}

bool hasColumnOfCodes(std::span<const Record> rows) {
  constexpr std::size_t kRowsToShowClasses = 20;
  const auto isCode = [](std::string_view cell) {
    return isAscii(cell) && cell.find_first_of("0123456789") != cell.npos &&
           (cell.find(' ') == cell.npos || cell.find_first_not_of("0123456789 -/:.") == cell.npos);
  };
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
      !(options.strictColumns && holdsAnswers(layout, trained.labelColumn))) {
    for (const auto column : findAll(layout, {trained.labelColumn})) layout.labelColumn = column;
  }
  if (layout.named && layout.textColumns.empty()) {
    layout.textColumns = findAll(layout, trained.textColumns);
  }
  Guess text;
  Guess label;
  if (layout.textColumns.empty()) {
    text = guessText(rows, layout);
    layout.textColumns = {text.best.value_or(0)};
  }
  if (mayHaveLabels && !layout.hasLabels()) {
    label = guessLabel(rows, layout, options.strictColumns);
    auto flags = findFlagColumns(rows, layout);
    if (options.strictColumns &&
        flagsAreTheLabels(rows, flags, label, layout, options.target == kMultiple)) {
      layout.flagColumns = std::move(flags);
      label = {};
    }
    layout.labelColumn = label.best;
  }
  if (text.best && takeTrainedNumbers(trained, layout)) return {};

  ColumnDoubts doubts;
  const auto& names = layout.columns;
  if (text.best && text.rival) {
    doubts.text =
        Message(messages::textColumnGuessed, layout.file, names[*text.best], names[*text.rival]);
  } else if (text.best && !trained.textColumns.empty() &&
             (!text.alone || trained.textColumns.size() > 1)) {
    doubts.text = Message(messages::textColumnDiffers, layout.file, quotedList(trained.textColumns),
                          names[*text.best]);
  }
  if (label.best && label.rival) {
    doubts.label =
        Message(messages::labelColumnGuessed, layout.file, names[*label.best], names[*label.rival]);
  } else if (label.best && !trained.labelColumn.empty() && !label.alone) {
    doubts.label =
        Message(messages::labelColumnDiffers, layout.file, trained.labelColumn, names[*label.best]);
  }
  return doubts;
}

}  // namespace attune
