// The part of LabelProject that follows its files as they change.

#include <set>

#include "core/io/error.h"
#include "core/label/messages.h"
#include "core/label/old_log.h"
#include "core/label/project.h"
#include "core/label/row_search.h"

namespace attune {

void LabelProject::readFiles(const Progress& progress) {
  unread_.clear();
  ProjectRows rows;
  for (const auto& file : book_.files()) {
    try {
      rows.join(readSourceFile(placeOf(file.path), file, header_.target.name(), book_.classNames(),
                               progress));
    } catch (const InputError& error) {
      unread_.emplace_back(messages::projectFileUnread, error.message());
    }
  }
  log_->keepPrivate();
  auto found = draft();
  found.takeRows(std::move(rows));
  const auto upgrades = [&](const Change& change) {
    return change.kind == Change::Kind::Place && std::ranges::any_of(change.marks, [&](auto& mark) {
             const auto* old = book_.findRecord(mark.record);
             return old != nullptr && old->mark.file == 0 && !old->oldCells.empty();
           });
  };
  const bool upgraded = std::ranges::any_of(found.drafted_, upgrades);
  commit(std::move(found), upgraded ? Action::Kind::Upgrade : Action::Kind::Note);
}

void LabelProject::takeFiles(std::vector<SourceFile> files) {
  ProjectRows rows;
  for (const auto& spec : book_.files()) {
    const auto file = std::ranges::find(files, spec.key, [](auto& one) { return one.spec.key; });
    if (file != files.end()) rows.join(std::move(*file));
  }
  takeRows(std::move(rows));
}

// Notes in the log whatever is new in the files: rows, their places and texts, and label cells.
void LabelProject::takeRows(ProjectRows read) {
  auto found = findRecords(book_, read);
  auto changes = std::move(found.arrivals);
  records_ = std::move(found.records);
  std::set<std::uint64_t> away;  // the files that cannot be read just now
  for (const auto& file : book_.files()) away.insert(file.key);
  for (const auto& file : read.files) away.erase(file.spec.key);
  for (const auto number : found.gone) {
    const auto& record = *book_.findRecord(number);
    const auto lasts = [&](const RowAnswer& one) {
      return one.file == 0 || away.contains(one.file);
    };
    if ((record.mark.file != 0 && !book_.findFile(record.mark.file)) ||
        std::ranges::none_of(record.answers, lasts))
      continue;
    read.addGone(record.mark);
    records_.push_back(number);
  }
  for (const auto& file : read.files) {
    if (!book_.findFile(file.spec.key)->surveyed)
      changes.push_back({.kind = Change::Kind::File, .file = file.spec});
  }
  const auto shared = std::make_shared<const ProjectRows>(std::move(read));
  Change placed{.kind = Change::Kind::Place};
  std::vector<RowChange> upgrades;
  now_.rows = shared;
  for (std::size_t row = 0; row < shared->present; ++row) {
    const auto* record = book_.findRecord(records_[row]);
    if (record == nullptr || away.contains(record->mark.file)) continue;
    const auto& old = record->mark;
    auto mark = markOf(row);
    if (old.file == 0)
      std::ranges::move(answersOfOldRecord(book_, *record, *shared, row),
                        std::back_inserter(upgrades));
    if (old.file != mark.file || old.id != mark.id || old.key != mark.key ||
        (old.rest != mark.rest && shared->copies[shared->rows[row].text] > 1))
      placed.marks.push_back(std::move(mark));
  }
  for (auto& [row, change] : upgrades) change.keys = {recordFor(row, placed)};
  changes.push_back(std::move(placed));
  for (auto& [row, change] : upgrades) changes.push_back(std::move(change));
  book_.apply(write(std::move(changes), Action::Kind::Note));
  book_.apply(write(changedCells(), Action::Kind::Note));
  deriveAll();
}

// A label in a file counts when it appears and when it changes, and goes when its cell is cleared.
std::vector<Change> LabelProject::changedCells() {
  std::vector<Change> changes{{.kind = Change::Kind::Place}};
  for (const auto& file : rows().files) {
    if (!file.layout.hasLabels()) continue;  // with the whole column gone, its labels stay
    using Labels = std::optional<std::vector<std::string>>;
    std::map<std::pair<Labels, std::string>, std::vector<std::uint64_t>> changed;  // with the coder
    for (const auto& line : file.lines) {
      if (line.row == kNoRow || (line.exported == FileLine::Exported::Label &&
                                 &rows().files[rows().rows[line.row].file] != &file))
        continue;  // it only echoes the project
      auto given = file.answersIn(line);
      const auto* record = book_.findRecord(records_[line.row]);
      for (const auto& old :
           record != nullptr ? std::span(record->answers) : std::span<const RowAnswer>()) {
        if (old.file != file.spec.key) continue;
        const auto now = given.find(old.coder);
        if (now == given.end()) changed[{std::nullopt, old.coder}].push_back(records_[line.row]);
        if (now != given.end() && old.cell == cellKey(now->second)) given.erase(now);
      }
      for (const auto& [coder, labels] : given)
        changed[{labels, coder}].push_back(recordFor(line.row, changes.front()));
    }
    for (auto& [answer, numbers] : changed) {
      const auto& [labels, coder] = answer;
      const auto cell = labels ? cellKey(*labels) : "";
      changes.push_back({.kind = labels ? Change::Kind::Answer : Change::Kind::Withdraw,
                         .other = cell,
                         .keys = std::move(numbers),
                         .labels = cell == kUnsure ? std::nullopt : labels,
                         .voice = file.voice()});
      changes.back().voice.coder = coder;
    }
  }
  return changes;
}

}  // namespace attune
