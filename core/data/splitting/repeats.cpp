#include "core/data/splitting/repeats.h"

#include <unordered_map>
#include <unordered_set>

namespace attune {

RepeatedRows findRepeats(std::span<const Fingerprint> texts, std::span<const int> labels) {
  RepeatedRows repeats;
  std::unordered_set<std::size_t> conflicting;
  for (const auto& repeat : findOverlap(texts, texts)) {
    if (repeat.row == repeat.earlier) continue;
    repeats.duplicates.push_back(repeat);
    if (labels[repeat.row] != labels[repeat.earlier] && conflicting.insert(repeat.earlier).second)
      repeats.conflicts.push_back(repeat);
  }
  return repeats;
}

std::vector<Repeat> findOverlap(std::span<const Fingerprint> texts,
                                std::span<const Fingerprint> others) {
  std::unordered_map<Fingerprint, std::size_t> firstRows(others.size());
  for (std::size_t row = 0; row < others.size(); ++row) firstRows.try_emplace(others[row], row);
  std::vector<Repeat> overlap;
  for (std::size_t row = 0; row < texts.size(); ++row) {
    if (const auto found = firstRows.find(texts[row]); found != firstRows.end())
      overlap.push_back({row, found->second});
  }
  return overlap;
}

}  // namespace attune
