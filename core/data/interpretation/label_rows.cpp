// A file may have a row for each text and label, and may say in each whether the label applies.

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "core/data/interpretation/label_collector.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/data/readers/records.h"
#include "core/io/error.h"

namespace attune {

// The other reading is that people disagree, but people agree more often than not.
bool LabelCollector::hasRowForEachLabel(std::size_t judgedLabels) const {
  if (options_.target == kSingle) return false;
  if (judgedLabels > 0 && options_.target == kMultiple) return true;
  std::vector<std::string> keys;  // of written_
  for (const auto& [cell, first, rows] : written_) {
    const bool listed = cell.form == LabelCell::Form::List ||
                        (cell.form == LabelCell::Form::Flags && !cell.labels.empty());
    if (listed && judgedLabels == 0) return false;
    keys.push_back(cell.labels.empty() ? "" : labelKey(cell.labels.front()));
  }
  std::unordered_map<std::uint64_t, std::size_t> firstCells(rows_.size());
  std::set<std::pair<std::uint64_t, std::size_t>> later;
  std::vector<Origin> differing;
  std::size_t agreeing = 0;
  for (const auto& row : rows_) {
    if (keys[row.cell].empty()) continue;
    const auto [first, isNew] = firstCells.try_emplace(row.text, row.cell);
    if (isNew) continue;
    const bool agrees =
        keys[first->second] == keys[row.cell] || !later.emplace(row.text, row.cell).second;
    agrees ? void(++agreeing) : differing.push_back(row.origin);
  }
  if (differing.empty() || judgedLabels > 0) return !differing.empty();
  const auto joinsSeveral = [](auto& labels) { return labels && labels->size() > 1; };
  if (!options_.labelSeparator.empty() ||
      std::ranges::any_of(readLabels(written_, options_, data_.rows.files).labels, joinsSeveral))
    return false;
  const bool asked = options_.target == kMultiple || options_.blankIsNone;
  const bool evident =
      differing.size() >= std::max({std::size_t{10}, labelled_ / 10, 5 * agreeing});
  if (asked || !evident) return asked && (evident || !underWay_);
  throw InputError(messages::rowForEachLabel, data_.rows.files[differing[0].file].file,
                   differing[0].line, differing.size());
}

void LabelCollector::gatherRows() {
  using Form = LabelCell::Form;
  std::set<std::string> judged;
  for (const auto& one : written_) {
    if (one.cell.isVerdict()) judged.insert(labelKey(one.cell.labels.front()));
  }
  const bool gathers = hasRowForEachLabel(judged.size());
  if (!gathers && judged.empty()) return;
  const auto before = std::exchange(written_, {});
  const auto hasOneLabel = [](const LabelCell& cell) {
    return cell.isVerdict() || cell.form == Form::Plain;
  };
  std::unordered_map<std::uint64_t, std::map<std::string, int>> votes;  // for a label, less against
  for (const auto& row : rows_) {
    if (const auto& cell = before[row.cell].cell; gathers && hasOneLabel(cell))
      votes[row.text][cell.labels.front()] += cell.form == Form::Rejected ? -1 : 1;
  }
  numbers_.clear();
  const auto rowsBefore = std::exchange(labelled_, 0);
  std::unordered_set<std::uint64_t> seen;
  RowTally unused;
  RowTally unjudged;
  for (auto& row : rows_) {
    auto cell = before[row.cell].cell;
    const bool wasLabelled = cell.form != Form::Blank;
    if (gathers && hasOneLabel(cell)) {
      row.gathered = !seen.insert(row.text).second;
      cell = {Form::Flags};
      for (const auto& [label, lead] : votes[row.text]) {
        if (lead > 0) cell.labels.push_back(label);
      }
      if (votes[row.text].size() < judged.size() && cell.labels.empty()) cell = {};
      if (votes[row.text].size() < judged.size() && !cell.labels.empty() && !row.gathered)
        unjudged.add(row.origin.line);
    } else if (cell.form == Form::Rejected) {
      cell =
          judged.size() == 1 ? LabelCell{Form::List, {"not " + cell.labels.front()}} : LabelCell();
    } else if (cell.form == Form::Accepted) {
      cell.form = Form::Plain;
    }
    if (wasLabelled && cell.form == Form::Blank && !row.gathered) unused.add(row.origin.line);
    write(std::move(cell), row);
  }
  const auto& file = data_.rows.files.front().file;
  if (gathers) options_.target = kMultiple;
  if (gathers)
    data_.warnings.emplace_back(messages::rowsGathered, file, rowsBefore, labelled_ + unused.rows);
  unused.report(data_.warnings, messages::rejectionsUnused, file);
  unjudged.report(data_.warnings, messages::labelsUnjudged, file);
}

}  // namespace attune
