#include "core/data/interpretation/label_collector.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "core/data/column_names.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/io/error.h"
#include "core/text/unicode.h"

namespace attune {

void LabelCollector::add(LabelCell cell, Origin origin, std::uint64_t text) {
  for (auto& label : cell.labels) label = rangeHolding(label, options_.classMap).value_or(label);
  write(std::move(cell), rows_.emplace_back(Row{0, origin, text}));
  if (ClassList trial; written_.size() > nextCheck_) {  // so that ids are refused at once
    nextCheck_ *= 8;
    numberLabels(trial);
  }
}

void LabelCollector::write(LabelCell cell, Row& row) {
  labelled_ += cell.form == LabelCell::Form::Blank || row.gathered ? 0 : 1;
  const auto [entry, isNew] = numbers_.try_emplace(cell, written_.size());
  if (isNew) written_.push_back({std::move(cell), row.origin});
  row.cell = entry->second;
  written_[row.cell].rows += row.gathered ? 0 : 1;
}

void LabelCollector::finish() {
  const bool asked = options_.target == kMultiple && options_.knownLabels.empty() && !underWay_;
  gatherRows();
  ClassList classes;
  sets_ = numberLabels(classes);
  const auto classOf = classes.finish(options_, data_);
  if (asked) checkSeveralLabels();
  for (auto& set : sets_) {
    if (!set) continue;
    for (int& label : *set) label = classOf[label];
    std::erase(*set, -1);
    set = asLabelSet(std::move(*set));
  }
}

// Lists say by themselves that a text may have several labels. Other cells may have been misread.
void LabelCollector::checkSeveralLabels() {
  for (std::size_t i = 0; i < sets_.size(); ++i) {
    if (written_[i].cell.form == LabelCell::Form::List ||
        sets_[i].value_or(LabelSet{0}).size() != 1)
      return;
  }
  auto spaced = data_.labels;
  std::erase_if(spaced, [](auto& one) { return one.label.find(' ') == std::string::npos; });
  const auto& layout = data_.rows.files.front();
  if (options_.labelSeparator.empty() && layout.labelColumn && spaced.size() > 5 &&
      2 * spaced.size() > data_.labels.size())
    throw InputError(messages::spacesMayJoin, layout.file, excerpt(spaced.front().label));
  data_.warnings.emplace_back(messages::noRowHasSeveral, layout.file);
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
    if (options_.target != kSingle && !underWay_) refuseContinuousScore(layout, column);
    // While labelling, one example for each class is fine, unless those are numbers or very many.
    const bool numbers = std::ranges::all_of(written_, [](auto& one) {
      return one.cell.labels.empty() || labelNumber(one.cell.labels[0]);
    });
    if (labelled_ >= 10 && 3 * classes.size() > 2 * labelled_ &&
        (!underWay_ || classes.size() > 200 || (numbers && options_.knownLabels.empty())))
      throw InputError(messages::labelsAreIds, layout.file, column, classes.size(), labelled_);
  }
  if (classes.size() > kMaxClasses)
    throw InputError(messages::tooManyClasses, layout.file, column, kMaxClasses);
  return sets;
}

void LabelCollector::refuseContinuousScore(const FileLayout& layout,
                                           const std::string& column) const {
  constexpr std::size_t kMostSteps = 21;  // of a rating, such as 0 to 10 in halves
  std::set<double> scores;
  std::size_t fractions = 0;
  for (const auto& [cell, first, rows] : written_) {
    const auto score = cell.labels.size() == 1 ? scoreIn(cell.labels[0]) : std::nullopt;
    if (score && !options_.classMap.contains(cell.labels[0]) && scores.insert(*score).second)
      fractions += *score != std::floor(*score) ? 1 : 0;
  }
  const bool named = hasWord(column, {"score", "rating", "评分", "满意度", "得分", "分数"});
  if (scores.size() > kMostSteps && 10 * scores.size() > 9 * written_.size() &&
      (named || 2 * fractions > scores.size()))
    throw InputError(messages::scoreIsContinuous, layout.file, column, *scores.begin(),
                     *scores.rbegin(), std::midpoint(*scores.begin(), *scores.rbegin()));
}

}  // namespace attune
