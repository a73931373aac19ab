#include "core/data/columns.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/io/error.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kTitleRows = 30;  // how far down a header may stand
constexpr std::size_t kLongestName = 40;

// The likeliest first.
constexpr std::string_view kLabelNames[] = {
    "label",     "labels", "标签",     "標籤",       "class",      "classes",  "类别", "類別",
    "sentiment", "情感",   "polarity", "emotion",    "情绪",       "category", "分类", "target",
    "intent",    "topic",  "liked",    "rating",     "stars",      "star",     "评分", "星级",
    "score",     "tag",    "tags",     "categories", "classindex", "y"};
constexpr std::string_view kTextNames[] = {
    "text",     "texts",       "sentence", "review",      "reviews",  "reviewtext", "reviewbody",
    "content",  "comment",     "comments", "commenttext", "body",     "message",    "tweet",
    "abstract", "description", "document", "feedback",    "question", "utterance",  "phrase",
    "texta",    "文本",        "内容",     "內容",        "评论",     "評論",       "评价",
    "评论内容", "评价内容",    "正文",     "句子"};

std::size_t rankIn(std::span<const std::string_view> names, std::string_view cell) {
  if (cell.size() > 3 * kLongestName) return names.size();
  auto key = comparisonKey(cell);
  std::erase_if(key, [](char c) { return c == '_' || c == '-' || c == '*' || c == '#'; });
  return std::ranges::find(names, key.substr(key.rfind('.') + 1)) - names.begin();
}

bool isTextName(std::string_view cell) {
  return rankIn(kTextNames, cell) < std::size(kTextNames);
}

bool isLabelName(std::string_view cell) {
  return rankIn(kLabelNames, cell) < std::size(kLabelNames);
}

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

// Short words above a column of numbers, or above classes that they are not one of.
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
    }
  }
  return differs;
}

std::size_t findColumn(const Layout& layout, const std::string& wanted) {
  const auto found = findNameOrNumber(layout.columns, wanted);
  if (!found) {
    throw InputError(messages::unknownColumn, layout.file, wanted, quotedList(layout.columns));
  }
  if (std::ranges::count(layout.columns, wanted) > 1) {
    throw InputError(messages::repeatedColumnName, layout.file, wanted);
  }
  return *found;
}

std::optional<std::size_t> guessText(std::span<const Record> rows, const Layout& layout) {
  std::optional<std::size_t> best;
  double bestScore = -1;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (column == layout.labelColumn) continue;
    const auto& name = layout.columns[column];
    double score = prose(cellsOf(rows, column, layout.columns.size())) + 0.001;
    if (isTextName(name)) score *= 100;
    if (rankIn(kTextNames, name) == 0) score += 1e12;
    if (isLabelName(name)) score = 0;
    if (score > bestScore) best = column;
    bestScore = std::max(score, bestScore);
  }
  return best;
}

// The columns that could be the label, the likeliest first.
std::vector<std::size_t> guessLabels(std::span<const Record> rows, const Layout& layout) {
  std::multimap<std::size_t, std::size_t> named;
  std::multimap<std::size_t, std::size_t> unnamed;
  std::vector<std::size_t> filled;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (std::ranges::count(layout.textColumns, column) > 0) continue;
    const auto& name = layout.columns[column];
    const auto cells = cellsOf(rows, column, layout.columns.size());
    if (!cells.empty() && comparisonKey(name) != "id") filled.push_back(column);
    if (isLabelName(name)) {
      named.emplace(rankIn(kLabelNames, name), column);
    } else if (looksLikeLabels(cells)) {
      // A column that is full, varies, and has few values is likelier.
      const auto distinct = countDistinct(cells);
      const bool sparse = 2 * cells.size() < rows.size();
      unnamed.emplace((distinct == 1 ? 10000 : distinct) + (sparse ? 20000 : 0), column);
    }
  }
  if (!named.empty() && named.count(0) == 1) return {named.begin()->second};
  std::vector<std::size_t> columns;
  for (const auto& [rank, column] : named.empty() ? unnamed : named) columns.push_back(column);
  return columns.empty() && filled.size() == 1 ? filled : columns;
}

}  // namespace

bool isColumnName(std::string_view cell) {
  return isTextName(cell) || isLabelName(cell);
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
  if (first && sample[*first].filledCells() > 1 &&
      differsFromRows(sample[*first], sample.subspan(*first + 1))) {
    return Header{*first, true};
  }
  // One column of texts with commas in them, and no quotes.
  if (!sample.empty() && sample[0].cells.size() == 1 &&
      rankIn(kTextNames, sample[0].cells[0]) < 4 && !looksLikeLabels(cellsOf(sample, 0)) &&
      !looksLikeLabels(cellsOf(sample, 1))) {
    return Header{0};
  }
  return std::nullopt;
}

std::optional<std::size_t> chooseColumns(std::span<const Record> rows, const ReadOptions& options,
                                         Layout& layout) {
  if (layout.columns.size() == 1) {  // one set of options serves files with and without labels
    layout.textColumns = {0};
    return std::nullopt;
  }
  if (!options.labelColumn.empty()) layout.labelColumn = findColumn(layout, options.labelColumn);
  for (const auto& name : options.textColumns) {
    layout.textColumns.push_back(findColumn(layout, name));
    if (layout.textColumns.back() == layout.labelColumn) {
      throw InputError(messages::labelIsText, layout.file, name);
    }
  }
  if (layout.textColumns.empty()) layout.textColumns = {guessText(rows, layout).value_or(0)};
  if (layout.labelColumn) return std::nullopt;
  const auto labels = guessLabels(rows, layout);
  if (!labels.empty()) layout.labelColumn = labels[0];
  return labels.size() > 1 ? std::optional(labels[1]) : std::nullopt;
}

std::optional<Record> findSeveralFlags(std::span<const Record> rows, const Layout& layout) {
  if (!layout.labelColumn || isLabelName(layout.columns[*layout.labelColumn])) return std::nullopt;
  std::vector<std::size_t> flags;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    const auto cells = cellsOf(rows, column);
    const auto isFlag = [](auto cell) { return labelKey(cell) == "0" || labelKey(cell) == "1"; };
    if (!cells.empty() && std::ranges::all_of(cells, isFlag)) flags.push_back(column);
  }
  if (flags.size() < 3) return std::nullopt;
  for (const auto& row : rows) {
    Record found{.line = row.line};
    for (const auto column : flags) {
      if (labelKey(cellOf(row, column)) != "1") continue;
      found.severalLabels.push_back(layout.columns[column]);
    }
    if (found.severalLabels.size() > 1) return found;
  }
  return std::nullopt;
}

}  // namespace attune
