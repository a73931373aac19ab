#include <algorithm>

#include "core/data/column_names.h"
#include "core/data/interpretation/column_guess.h"
#include "core/data/interpretation/label_cell.h"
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
  } else if (isWhole(name)) {
    candidate.weight = name->rank == 0 ? kPlainTextWeight : 100;
  } else if (name && name->match == NameMatch::LastWord) {
    candidate.weight = 30;
  }
  candidate.wordy = candidate.weight > 0 &&
                    candidate.prose > 3 * static_cast<double>(cells.size()) &&
                    2 * cells.size() > rows.size();
  candidate.constant = distinct == 1 && cells.size() > 1;
  candidate.repetitive = candidate.constant || (distinct > 0 && 5 * distinct <= cells.size()) ||
                         (!name && !looksLikeLabels(cells) && looksLikeLabelSets(cells));
  return candidate;
}

ColumnGuess likeliestText(std::span<const Record> rows, const FileLayout& layout,
                          std::optional<std::size_t> title) {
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
  ColumnGuess guess{.best = {best.column}};
  for (const auto& other : std::span(candidates).subspan(1)) {
    const bool outnames = other.weight > best.weight && !other.constant && other.wordy;
    if (!other.couldBeText() && !outnames) continue;
    guess.alone = false;
    const bool sure = best.weight == kPlainTextWeight && !best.repetitive;
    const double needed = other.weight > 1 || best.weight <= 1 ? best.prose / 4 : best.prose;
    if (!sure && (outnames || other.prose > needed)) guess.rivals.push_back({other.column});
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

}  // namespace

ColumnGuess guessText(std::span<const Record> rows, const FileLayout& layout, bool mayJoinTitle) {
  const auto title = mayJoinTitle ? findTitle(rows, layout) : std::nullopt;
  auto body = title ? likeliestText(rows, layout, title) : ColumnGuess();
  const auto name = body.best.empty() ? std::nullopt : textName(layout.columns[body.best[0]]);
  if (!title || !name || name->match == NameMatch::Inside) return likeliestText(rows, layout, {});
  body.best.insert(body.best.begin(), *title);
  return body;
}

}  // namespace attune
