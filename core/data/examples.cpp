#include "core/data/examples.h"

#include <algorithm>

namespace attune {

bool Examples::spansFiles() const {
  return std::ranges::adjacent_find(origins, std::not_equal_to(), &Origin::file) != origins.end();
}

std::vector<std::size_t> Examples::countLabels(std::size_t classes) const {
  std::vector<std::size_t> counts(classes);
  for (const int label : labels) ++counts[label];
  for (const auto& set : sets) {
    for (const int label : set) ++counts[label];
  }
  return counts;
}

LabelSet Examples::commonestLabels() const {
  std::map<LabelSet, std::size_t> counts;
  for (std::size_t row = 0; row < size(); ++row) ++counts[labelsOf(row)];
  return std::ranges::max_element(counts, {}, [](auto& entry) { return entry.second; })->first;
}

void Examples::renumber(std::span<const int> newLabels) {
  for (int& label : labels) label = newLabels[label];
  for (auto& set : sets) {
    for (int& label : set) label = newLabels[label];
    set = asLabelSet(std::move(set));
  }
}

std::vector<int> Examples::kinds() const {
  if (!target.isMultiLabel()) return labels;
  std::vector<int> numbers(sets.size());
  std::ranges::transform(sets, numbers.begin(), LabelSetNumbers());
  return numbers;
}

std::vector<int> Examples::strata() const {
  constexpr std::size_t kRowsOfACommonSet = 10;
  if (!target.isMultiLabel()) return labels;
  std::map<LabelSet, std::size_t> rowsOfSet;
  std::map<int, std::size_t> rowsOfLabel;
  for (const auto& set : sets) {
    ++rowsOfSet[set];
    for (const int label : set) ++rowsOfLabel[label];
  }
  std::map<LabelSet, int> strata;  // numbered in the order of the sets, whatever that of the rows
  const auto stratumOf = [&](const LabelSet& set) -> int& {
    if (set.empty() || rowsOfSet[set] >= kRowsOfACommonSet) return strata[set];
    return strata[{std::ranges::min(set, {}, [&](int label) { return rowsOfLabel[label]; })}];
  };
  std::ranges::for_each(sets, stratumOf);
  for (int number = 0; auto& entry : strata) entry.second = number++;
  std::vector<int> numbers(sets.size());
  std::ranges::transform(sets, numbers.begin(), stratumOf);
  return numbers;
}

void Examples::addLabelsOf(const Examples& other, std::size_t row) {
  target.isMultiLabel() ? sets.push_back(other.sets[row]) : labels.push_back(other.labels[row]);
  origins.push_back(other.origins[row]);
}

Examples Examples::select(std::span<const std::size_t> rows) const {
  auto chosen = withoutRows();
  for (const auto row : rows) {
    chosen.texts.push_back(texts[row]);
    chosen.addLabelsOf(*this, row);
  }
  return chosen;
}

void Examples::append(Examples more) {
  std::ranges::move(more.texts, std::back_inserter(texts));
  labels.insert(labels.end(), more.labels.begin(), more.labels.end());
  target = more.target;
  std::ranges::move(more.sets, std::back_inserter(sets));
  for (const auto [file, line] : more.origins) origins.push_back({files.size() + file, line});
  std::ranges::move(more.files, std::back_inserter(files));
}

}  // namespace attune
