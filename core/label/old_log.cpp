#include "core/label/old_log.h"

#include "core/io/checksum.h"

namespace attune {

Action OldLog::translate(OldEvent event) {
  using Kind = Change::Kind;
  const auto& fields = event.fields;
  const auto keys = keysOfTexts(event.texts);
  Action action{.kind = Action::Kind::Note, .at = event.at};
  auto& changes = action.changes;
  const auto keyOf = [](const std::string& path) { return 1 + (hashOfBytes(path) >> 32U); };
  if (event.kind == "undo") {
    action.kind = Action::Kind::Undo;
  } else if (event.kind == "file") {
    for (const auto& path : {fields.other, fields.name})
      changes.push_back({.kind = Kind::Remove, .file = {.key = keyOf(path)}});
    changes.push_back({.kind = Kind::File,
                       .file = {.path = fields.name,
                                .options = fields.file.options,
                                .key = keyOf(fields.name),
                                .apart = true}});
  } else if (event.kind == "draw" || event.kind == "pass") {
    changes.push_back({.kind = event.kind == "draw" ? Kind::Draw : Kind::Pass, .keys = keys});
  } else if (event.kind == "move") {
    if (const auto node = records_.extract(keys.at(0))) {
      records_[keys.at(1)] = node.mapped();
      changes.push_back(
          {.kind = Kind::Place,
           .marks = {{.record = node.mapped(), .text = event.texts[1], .key = keys[1]}}});
    }
  } else if (event.kind == "class" || event.kind == "rename") {
    changes.push_back(
        {event.kind == "class" ? Kind::Class : Kind::Rename, fields.name, fields.other});
    if (event.by != "file") action.kind = Action::Kind::Deed;
  } else if (event.kind == "label") {
    Change placed{.kind = Kind::Place};
    Change answer{.labels = fields.labels};
    answer.voice.source = event.by == "file"   ? AnswerSource::Cell
                          : event.by == "bulk" ? AnswerSource::Bulk
                                               : AnswerSource::Key;
    if (event.by == "file" && fields.labels) answer.other = cellKey(*fields.labels);
    for (std::size_t i = 0; i < keys.size(); ++i) {
      const auto [entry, isNew] = records_.try_emplace(keys[i], count_ + 1);
      if (isNew)
        placed.marks.push_back({.record = ++count_, .text = event.texts[i], .key = keys[i]});
      answer.keys.push_back(entry->second);
    }
    changes = {std::move(placed), std::move(answer)};
    if (event.by != "hand") changes.push_back({.kind = Kind::Pass, .keys = keys});
    if (event.by != "file") action.kind = Action::Kind::Deed;
  } else {
    throw std::out_of_range(event.kind);
  }
  return action;
}

std::vector<RowChange> answersOfOldRecord(const LabelBook& book, const RowRecord& record,
                                          const ProjectRows& rows, std::size_t row) {
  std::vector<RowChange> changes;
  if (record.answers.empty()) return changes;
  const auto& last = record.answers.back();
  const auto give = [&](std::size_t to, const RowAnswer& answer, const Voice& voice) {
    Change change{.other = answer.cell, .voice = voice};
    if (answer.labels) change.labels = namesOf(*answer.labels, book.classNames());
    changes.emplace_back(to, std::move(change));
  };
  const bool fromFile = last.source == AnswerSource::Cell;
  const auto& copies = rows.rowsOfText[rows.rows[row].text];
  if (fromFile) {
    changes.emplace_back(row, Change{.kind = Change::Kind::Withdraw});
    if (!rows.lineOf(row).labels) give(row, last, {kFileCoder, AnswerSource::Bulk});
  } else if (copies.size() > 1 && last.text != rows.lineOf(row).key) {
    give(row, last, last);
  }
  // A cell means the class that it meant when it was read, whatever has been renamed since.
  for (const auto copy : copies) {
    const auto& labels = rows.lineOf(copy).labels;
    if (!labels) continue;
    const auto seen = std::ranges::find(record.oldCells.rbegin(), record.oldCells.rend(),
                                        cellKey(*labels), &RowAnswer::cell);
    if (seen == record.oldCells.rend()) continue;
    give(copy, *seen, rows.files[rows.rows[copy].file].voice());
    if (!fromFile && seen->labels != last.labels)
      give(copy, last, {.source = last.source, .settles = true});
  }
  return changes;
}

}  // namespace attune
