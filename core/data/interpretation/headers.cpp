#include "core/data/interpretation/headers.h"

#include <algorithm>

#include "core/data/column_names.h"
#include "core/data/dates.h"
#include "core/data/labels.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kTitleRows = 30;  // how far down a header may stand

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

bool isQuestion(std::string_view cell) {
  const auto plain = compatibilityForm(cell);
  return plain.ends_with('?') || plain.ends_with(':');
}

// Whatever its length: words above dates or numbers, or a question above classes. One familiar word
// above long texts is a name too, even where its neighbour is also the name of a class.
bool standsApart(const Record& row, std::span<const Record> below) {
  bool apart = false;
  bool fits = false;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const auto cell = cellOf(row, column);
    const auto cells = cellsOf(below, column);
    if (cell.empty() || cells.size() < 2) continue;
    if (isNumber(cell) || holdsDates({&cell, 1})) return false;
    const std::size_t longer =
        std::ranges::count_if(cells, [&](auto other) { return other.size() > 2 * cell.size(); });
    if (isColumnName(cell) && textName(cell) && !recurs(row, column, below) &&
        2 * longer > cells.size())
      return true;
    fits = fits || recurs(row, column, below) || isMissingValue(cell);
    const bool numbers = std::ranges::all_of(cells, isNumber);
    apart = apart || holdsDates(cells) || (looksLikeLabels(cells) ? isQuestion(cell) : numbers);
  }
  return apart && !fits;
}

std::optional<Header> findNames(std::span<const Record> sample, const ReadOptions& options) {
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
    if (standsApart(sample[*first], below)) return Header{*first, true};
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

bool holdsOnly(const Record& row, std::initializer_list<std::string_view> words) {
  return std::ranges::all_of(row.cells, [&](const std::string& cell) {
    const auto key = comparisonKey(cell);
    return key.empty() || std::ranges::count(words, key) > 0;
  });
}

// Under the names, Qualtrics writes the questions and then ids in JSON, and Orange the columns'
// types and then their roles.
std::optional<Header> findTallHeader(std::span<const Record> sample) {
  std::vector<std::size_t> filled;
  for (std::size_t index = 0; index < sample.size() && filled.size() < kTitleRows; ++index) {
    if (sample[index].filledCells() > 1) filled.push_back(index);
  }
  for (std::size_t i = 1; i < filled.size(); ++i) {
    const auto& row = sample[filled[i]];
    if (std::ranges::any_of(row.cells, [](auto& cell) { return cell.find("ImportId") == 2; })) {
      const auto names = filled[i - std::min<std::size_t>(i, 2)];
      return Header{names, false, filled[i] - names + 1};
    }
    if (i > 1 || filled[i] + 1 == sample.size() ||
        !holdsOnly(row, {"d", "discrete", "c", "continuous", "s", "string", "t", "time", "text"}))
      continue;
    const auto& roles = sample[filled[i] + 1];
    Header header{filled[0], false, filled[i] - filled[0] + 2};
    for (std::size_t column = 0; column < roles.cells.size(); ++column) {
      if (cellOf(roles, column) == "class" || cellOf(roles, column) == "c")
        header.labelColumn = column;
    }
    if (holdsOnly(roles, {"class", "c", "meta", "m", "ignore", "i", "weight", "w", "include=true",
                          "metainclude=true"}))
      return header;
  }
  return std::nullopt;
}

// Questions under short names, or SurveyMonkey's kinds of answer under the questions.
bool continuesHeader(const Record& names, const Record& row, std::span<const Record> below) {
  for (const auto* kind : {"open-endedresponse", "openendedresponse", "open_ended_response"}) {
    if (std::ranges::count(row.cells, kind, comparisonKey) > 0) return true;
  }
  return row.filledCells() > 2 && below.size() >= 3 &&
         std::ranges::none_of(names.cells, isColumnName) &&
         std::ranges::none_of(row.cells, isCode) && std::ranges::any_of(row.cells, isQuestion) &&
         standsApart(row, below);
}

}  // namespace

std::optional<Header> findHeader(std::span<const Record> sample, const ReadOptions& options) {
  if (options.header == false) return std::nullopt;
  if (const auto tall = findTallHeader(sample)) return tall;
  auto header = findNames(sample, options);
  if (header && header->index + 2 < sample.size() &&
      sample[header->index + 1].cells != sample[header->index].cells &&
      continuesHeader(sample[header->index], sample[header->index + 1],
                      sample.subspan(header->index + 2)))
    header->rows = 2;
  return header;
}

bool fitsAmong(const Record& row, const Record& header, std::span<const Record> below) {
  if (row.filledCells() < 2 || 2 * row.filledCells() < header.filledCells()) return false;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    if (!cellOf(row, column).empty() && recurs(row, column, below)) return true;
  }
  return false;
}

}  // namespace attune
