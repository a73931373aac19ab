#include "core/label/label_book.h"

#include <fmt/ranges.h>

#include "core/data/labels.h"
#include "core/data/readers/records.h"
#include "core/label/messages.h"

namespace attune {

std::vector<Fingerprint> keysOfTexts(std::span<const std::string> texts) {
  return fingerprints(texts, Equivalence::Spelling);
}

bool Action::changesFiles() const {
  return std::ranges::any_of(changes, [](const Change& change) {
    return change.kind == Change::Kind::File || change.kind == Change::Kind::Remove;
  });
}

Message Action::inWords() const {
  std::map<Change::Kind, std::vector<std::string>> names;
  std::map<Change::Kind, std::size_t> keys;
  const Change* answer = nullptr;
  std::string newName;
  for (const auto& change : changes) {
    auto name =
        change.kind > Change::Kind::Remove ? change.name : change.file.path.filename().string();
    if (!change.voice.origin.empty()) name = std::filesystem::path(change.voice.origin).filename();
    if (!name.empty() && std::ranges::count(names[change.kind], name) == 0)
      names[change.kind].push_back(name);
    keys[change.kind] += change.keys.size();
    if (change.kind == Change::Kind::Answer) answer = &change;
    if (change.kind == Change::Kind::Rename) newName = change.other;
  }
  using enum Change::Kind;
  for (const auto& [kind, phrase] : {std::pair(File, messages::deedAdding),
                                     {Remove, messages::deedRemoving},
                                     {Answer, messages::deedImport},
                                     {Withdraw, messages::deedWithdrawal},
                                     {Send, messages::deedSheet}}) {
    if (names.contains(kind)) return Message(phrase, quotedList(names[kind]));
  }
  if (names.contains(Rename))
    return Message(messages::deedRename, quotedList(names[Rename]), newName);
  if (answer == nullptr) return Message(messages::deedClasses, quotedList(names[Class]));
  if (answer->keys.size() < keys[Answer]) return Message(messages::deedLabels, keys[Answer]);
  const auto labels = answer->labels.value_or(std::vector<std::string>{kUnsure});
  return Message(messages::deedLabel,
                 labels.empty() ? kNoLabel : fmt::format("{}", fmt::join(labels, "; ")),
                 keys[Answer]);
}

void LabelBook::apply(Action action) {
  using enum Action::Kind;
  if (action.kind == Undo || action.kind == Redo) {
    auto& from = action.kind == Undo ? toUndo_ : toRedo_;
    if (from.empty()) return;
    steps_[from.back()].undone = action.kind == Undo;
    (action.kind == Undo ? toRedo_ : toUndo_).push_back(from.back());
    from.pop_back();
    state_ = {};
    for (const auto& step : steps_) take(step);
    return;
  }
  if (action.changes.empty()) return;
  if (action.kind != Note) toRedo_.clear();
  if (action.kind == Upgrade) toUndo_.clear();
  if (action.kind == Deed) toUndo_.push_back(steps_.size());
  take(steps_.emplace_back(Step{std::make_shared<Action>(std::move(action))}));
}

const Action* LabelBook::undoable() const {
  return toUndo_.empty() ? nullptr : steps_[toUndo_.back()].action.get();
}

const Action* LabelBook::redoable() const {
  return toRedo_.empty() ? nullptr : steps_[toRedo_.back()].action.get();
}

const ProjectFile* LabelBook::findFile(std::uint64_t key) const {
  const auto found = std::ranges::find(files(), key, &ProjectFile::key);
  return found == files().end() ? nullptr : &*found;
}

const RowRecord* LabelBook::findRecord(std::uint64_t record) const {
  const auto found = records().find(record);
  return found == records().end() ? nullptr : &found->second;
}

std::vector<std::string> LabelBook::classNames() const {
  std::vector<std::string> names(classes().size());
  std::ranges::transform(classes(), names.begin(), &ProjectClass::name);
  return names;
}

std::optional<int> LabelBook::findClassEverNamed(std::string_view name) const {
  const auto found = state_.classByKey.find(labelKey(name));
  return found == state_.classByKey.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> LabelBook::findClass(std::string_view name) const {
  const auto found = findClassEverNamed(name);
  return found && labelKey(classes()[*found].name) == labelKey(name) ? found : std::nullopt;
}

int LabelBook::classFor(const std::string& name) {
  const auto [entry, isNew] =
      state_.classByKey.try_emplace(labelKey(name), static_cast<int>(classes().size()));
  if (isNew) state_.classes.push_back({labelSpelling(name)});
  return entry->second;
}

void LabelBook::rename(const std::string& from, const std::string& to) {
  const int source = classFor(from);
  const auto target = findClass(to);
  if (!target || target == source) {
    state_.classByKey[labelKey(to)] = source;
    state_.classes[source].name = labelSpelling(to);
    return;
  }
  const auto renumber = [&](int& label) {
    if (label == source) label = *target;
    if (label > source) --label;
  };
  const auto renumberAll = [&](std::vector<RowAnswer>& answers) {
    for (auto& answer : answers) {
      if (!answer.labels) continue;
      std::ranges::for_each(*answer.labels, renumber);
      answer.labels = asLabelSet(std::move(*answer.labels));
    }
  };
  state_.classes.erase(state_.classes.begin() + source);
  for (auto& [key, label] : state_.classByKey) renumber(label);
  for (auto& [key, text] : state_.texts) renumberAll(text.forCopies);
  for (auto& [number, record] : state_.records) {
    renumberAll(record.answers);
    renumberAll(record.oldCells);
    renumberAll(record.covered);
  }
}

// A check whose text is edited has lost its place by chance, but is still not learned from.
void LabelBook::place(const RowMark& mark) {
  auto& known = state_.records[mark.record].mark;
  if (known.record != 0 && known.key != mark.key) {
    state_.edits[known.key] = mark.record;
    if (state_.texts[known.key].check)
      state_.texts[mark.key].check = state_.texts[mark.key].passed = true;
  }
  known = mark;
}

void LabelBook::takeAnswers(const Change& change, const std::string& at) {
  const bool gives = change.kind == Change::Kind::Answer;
  RowAnswer answer{change.voice};
  answer.at = at;
  answer.cell = change.other;
  if (change.labels) {
    LabelSet labels;
    for (const auto& name : *change.labels) labels.push_back(classFor(name));
    answer.labels = asLabelSet(std::move(labels));
  }
  for (const auto number : change.keys) {
    const auto found = state_.records.find(number);
    if (found == state_.records.end()) continue;  // its line of the log is damaged
    auto& [mark, answers, oldCells, covered] = found->second;
    answer.record = number;
    answer.text = mark.key;
    answer.order = ++state_.answers;
    const auto isReplaced = [&](const RowAnswer& old) { return old.isSameAs(answer); };
    if (!gives || answer.origin.empty()) {
      std::erase_if(covered, isReplaced);
    } else {
      for (const auto& old : answers) {
        if (isReplaced(old) && old.origin.empty()) covered.push_back(old);
      }
    }
    std::erase_if(answers, isReplaced);
    if (gives) answers.push_back(answer);
    if (gives && answer.source == AnswerSource::Cell && answer.file == 0)
      oldCells.push_back(answer);
    if (answer.file != 0) continue;
    auto& text = state_.texts[mark.key];
    const bool spreads = gives && answer.reachesCopies();
    std::erase_if(text.forCopies, [&](const RowAnswer& old) {
      // In an export, each copy has a cell of its own.
      if (gives && answer.source == AnswerSource::Export) return false;
      return old.record == number ? old.isSameAs(answer) : spreads && old.coder == answer.coder;
    });
    if (spreads) text.forCopies.push_back(answer);
    if (gives && answer.coder == kOwner) text.owed = false;
    if (gives && answer.source == AnswerSource::Key) state_.lastWasCheck = text.check;
  }
}

void LabelBook::takeChange(const Change& change, const std::string& at) {
  using Kind = Change::Kind;
  auto& files = state_.files;
  const auto file = std::ranges::find(files, change.file.key, &ProjectFile::key);
  switch (change.kind) {
    case Kind::File:
      (file == files.end() ? files.emplace_back() : *file) = change.file;
      return;
    case Kind::Remove:
      if (file != files.end()) files.erase(file);
      return;
    case Kind::Class: {
      if (!findClass(change.name)) state_.classByKey.erase(labelKey(change.name));
      const int index = classFor(change.name);
      state_.classes[index].description = change.other;
      return;
    }
    case Kind::Rename:
      return rename(change.name, change.other);
    case Kind::Arrive:
      state_.batches.emplace_back(change.keys);
      return;
    case Kind::Place:
      for (const auto& mark : change.marks) place(mark);
      return;
    case Kind::Answer:
    case Kind::Withdraw:
      return takeAnswers(change, at);
    default:
      for (const auto key : change.keys) {
        auto& text = state_.texts[key];
        if (change.kind == Kind::Send) text.sent = true;
        if (change.kind == Kind::Send || change.kind == Kind::Owe)
          text.owed = change.kind == Kind::Owe;
        if (change.kind == Kind::Draw) text.check = true;
        if (change.kind == Kind::Pass) text.passed = text.check;
      }
  }
}

// What an undone action found out about the rows is still true, and later actions build on it.
void LabelBook::take(const Step& step) {
  for (const auto& change : step.action->changes) {
    if (!step.undone || change.kind == Change::Kind::Arrive || change.kind == Change::Kind::Place)
      takeChange(change, step.action->at);
  }
}

}  // namespace attune
