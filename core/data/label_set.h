#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace attune {

// The labels of one text, as indexes into some classes, in rising order. Empty: none applies.
using LabelSet = std::vector<int>;

inline bool holds(const LabelSet& set, int label) {
  return std::ranges::binary_search(set, label);
}

LabelSet asLabelSet(std::vector<int> labels);  // sorted, and each once

// What stands in a cell for an empty set. Attune reads it back as one.
inline constexpr const char* kNoLabel = "(none)";

// "price; delivery"
std::string joinedName(const LabelSet& set, std::span<const std::string> classes);
std::vector<std::string> namesOf(const LabelSet& set, std::span<const std::string> classes);

// Numbers the different sets in the order in which they come.
class LabelSetNumbers {
 public:
  int operator()(const LabelSet& set);
  const std::vector<LabelSet>& sets() const { return sets_; }

 private:
  std::map<LabelSet, int> numbers_;
  std::vector<LabelSet> sets_;
};

}  // namespace attune
