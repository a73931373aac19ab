#include "core/data/splitting/repeats.h"

#include <algorithm>

namespace attune {
namespace {

using Entry = std::pair<Fingerprint, std::size_t>;

std::vector<Entry> sortedRows(std::span<const Fingerprint> texts) {
  std::vector<Entry> rows(texts.size());
  for (std::size_t row = 0; row < texts.size(); ++row) rows[row] = {texts[row], row};
  std::ranges::sort(rows);
  return rows;
}

}  // namespace

RepeatedRows findRepeats(std::span<const Fingerprint> texts, std::span<const int> labels) {
  RepeatedRows repeats;
  const auto rows = sortedRows(texts);
  bool conflicting = false;
  for (std::size_t i = 1, first = 0; i < rows.size(); ++i) {
    if (rows[i].first != rows[first].first) {
      first = i;
      conflicting = false;
      continue;
    }
    const Repeat repeat{rows[i].second, rows[first].second};
    repeats.duplicates.push_back(repeat);
    if (!conflicting && labels[repeat.row] != labels[repeat.earlier]) {
      repeats.conflicts.push_back(repeat);
      conflicting = true;
    }
  }
  std::ranges::sort(repeats.duplicates, {}, &Repeat::row);
  std::ranges::sort(repeats.conflicts, {}, &Repeat::row);
  return repeats;
}

std::vector<Repeat> findOverlap(std::span<const Fingerprint> texts,
                                std::span<const Fingerprint> others) {
  const auto rows = sortedRows(others);
  std::vector<Repeat> overlap;
  for (std::size_t row = 0; row < texts.size(); ++row) {
    const auto found = std::ranges::lower_bound(rows, Entry{texts[row], 0});
    if (found != rows.end() && found->first == texts[row]) overlap.push_back({row, found->second});
  }
  return overlap;
}

}  // namespace attune
