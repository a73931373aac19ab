#include "core/data/interpretation/label_collector.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "core/data/column_names.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/io/error.h"

namespace attune {

std::size_t LabelCollector::add(LabelCell cell, Origin origin) {
  for (auto& label : cell.labels) label = rangeHolding(label, options_.classMap).value_or(label);
  labelled_ += cell.form == LabelCell::Form::Blank ? 0 : 1;
  const auto [entry, isNew] = numbers_.try_emplace(cell, written_.size());
  if (isNew) written_.push_back({std::move(cell), origin});
  ++written_[entry->second].rows;
  if (ClassList trial; written_.size() > nextCheck_) {  // so that ids are refused at once
    nextCheck_ *= 8;
    numberLabels(trial);
  }
  return entry->second;
}

std::vector<std::optional<LabelSet>> LabelCollector::finish() {
  ClassList classes;
  auto sets = numberLabels(classes);
  const auto classOf = classes.finish(options_, data_);
  for (auto& set : sets) {
    if (!set) continue;
    for (int& label : *set) label = classOf[label];
    std::erase(*set, -1);
    set = asLabelSet(std::move(*set));
  }
  return sets;
}

// For each of written_, the numbers that `classes` gives its labels.
std::vector<std::optional<LabelSet>> LabelCollector::numberLabels(ClassList& classes) {
  const auto reading = readLabels(written_, options_, data_.rows.files);
  data_.rows.target = reading.target;
  std::vector<std::optional<LabelSet>> sets(written_.size());
  for (std::size_t i = 0; i < sets.size(); ++i) {
    if (!reading.labels[i]) continue;
    auto& set = sets[i].emplace();
    for (const auto& label : *reading.labels[i]) {
      if (std::ranges::count(set, classes.add(label, written_[i].first, 0)) == 0)
        set.push_back(classes.add(label, written_[i].first, written_[i].rows));
    }
  }
  const auto& layout = data_.rows.files[written_.back().first.file];
  const auto column = layout.labelColumn ? layout.columns[*layout.labelColumn] : "";
  if (!reading.target.isMultiLabel()) {
    if (options_.target != kSingle) refuseContinuousScore(layout, column);
    if (labelled_ >= 10 && 3 * classes.size() > 2 * labelled_)
      throw InputError(messages::labelsAreIds, layout.file, column, classes.size(), labelled_);
  }
  if (classes.size() > kMaxClasses)
    throw InputError(messages::tooManyClasses, layout.file, column, kMaxClasses);
  return sets;
}

void LabelCollector::refuseContinuousScore(const FileLayout& layout,
                                           const std::string& column) const {
  constexpr std::size_t kMostSteps = 21;  // of a rating, such as 0 to 10 in halves
  constexpr std::array kNames{"score", "rating", "评分", "满意度", "得分", "分数"};
  std::set<double> scores;
  std::size_t fractions = 0;
  for (const auto& [cell, first, rows] : written_) {
    const auto score = cell.labels.size() == 1 ? scoreIn(cell.labels[0]) : std::nullopt;
    if (score && !options_.classMap.contains(cell.labels[0]) && scores.insert(*score).second)
      fractions += *score != std::floor(*score) ? 1 : 0;
  }
  const auto words = wordsOfName(column);
  const bool named = std::ranges::find_first_of(words, kNames) != words.end();
  if (scores.size() > kMostSteps && 10 * scores.size() > 9 * written_.size() &&
      (named || 2 * fractions > scores.size()))
    throw InputError(messages::scoreIsContinuous, layout.file, column, *scores.begin(),
                     *scores.rbegin(), std::midpoint(*scores.begin(), *scores.rbegin()));
}

}  // namespace attune
