#include "core/data/label_set.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace attune {

LabelSet asLabelSet(std::vector<int> labels) {
  std::ranges::sort(labels);
  labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
  return labels;
}

std::vector<std::string> namesOf(const LabelSet& set, std::span<const std::string> classes) {
  std::vector<std::string> names(set.size());
  std::ranges::transform(set, names.begin(), [&](int label) { return classes[label]; });
  return names;
}

std::string joinedName(const LabelSet& set, std::span<const std::string> classes) {
  return set.empty() ? kNoLabel : fmt::format("{}", fmt::join(namesOf(set, classes), "; "));
}

int LabelSetNumbers::operator()(const LabelSet& set) {
  const auto [entry, isNew] = numbers_.try_emplace(set, static_cast<int>(sets_.size()));
  if (isNew) sets_.push_back(set);
  return entry->second;
}

}  // namespace attune
