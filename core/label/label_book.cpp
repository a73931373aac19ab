#include "core/label/label_book.h"

#include "core/data/labels.h"

namespace attune {
namespace {

using EventKind = LabelEvent::Kind;

bool canBeUndone(const LabelEvent& event) {
  return event.by != LabelledBy::File &&
         (event.kind == EventKind::Class || event.kind == EventKind::Rename ||
          event.kind == EventKind::Label);
}

}  // namespace

std::vector<Fingerprint> keysOfTexts(std::span<const std::string> texts) {
  return fingerprints(texts, Equivalence::Spelling);
}

void LabelBook::apply(LabelEvent event) {
  if (event.kind != EventKind::Undo) {
    auto keys = keysOfTexts(event.texts);
    take(standing_.emplace_back(Applied{std::move(event), std::move(keys)}));
    return;
  }
  const auto last = std::ranges::find(standing_, undoable(), [](auto& one) { return &one.event; });
  if (last == standing_.end()) return;
  standing_.erase(last);
  state_ = {};
  for (const auto& applied : standing_) take(applied);
}

const LabelEvent* LabelBook::undoable() const {
  const auto last = std::find_if(standing_.rbegin(), standing_.rend(),
                                 [](const Applied& one) { return canBeUndone(one.event); });
  return last == standing_.rend() ? nullptr : &last->event;
}

std::vector<std::string> LabelBook::classNames() const {
  std::vector<std::string> names(classes().size());
  std::ranges::transform(classes(), names.begin(), &ProjectClass::name);
  return names;
}

std::optional<int> LabelBook::findClass(std::string_view name) const {
  const auto found = state_.classByKey.find(labelKey(name));
  return found == state_.classByKey.end() ? std::nullopt : std::optional(found->second);
}

TextStatus LabelBook::statusOf(Fingerprint key) const {
  const auto found = entries().find(key);
  return found == entries().end() ? TextStatus() : found->second.status;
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
  if (!target || target == source || labelKey(classes()[*target].name) != labelKey(to)) {
    state_.classByKey[labelKey(to)] = source;
    state_.classes[source].name = labelSpelling(to);
    return;
  }
  const auto renumber = [&](int& label) {
    if (label == source) label = *target;
    if (label > source) --label;
  };
  state_.classes.erase(state_.classes.begin() + source);
  for (auto& [key, label] : state_.classByKey) renumber(label);
  for (auto& [key, entry] : state_.entries) {
    auto& labels = entry.status.labels;
    if (!labels) continue;
    std::ranges::for_each(*labels, renumber);
    labels = asLabelSet(std::move(*labels));
  }
}

// A check that is labelled along with other rows was not met by chance.
void LabelBook::label(const LabelEvent& event, Entry& entry,
                      const std::optional<LabelSet>& labels) {
  auto& status = entry.status;
  if (event.by == LabelledBy::File && event.labels) {
    if (!event.ofAnotherCopy) entry.inFile.clear();
    entry.inFile.insert(*event.labels);
  }
  if (event.by != LabelledBy::Hand) status.passed = status.check;
  if (event.by == LabelledBy::Hand && status.order == 0) {
    status.order = ++state_.byHand;
    state_.lastWasCheck = status.check;
  }
  status.labels = labels;
  status.unsure = !labels;
  status.by = event.by;
}

void LabelBook::take(const Applied& applied) {
  const auto& [event, keys] = applied;
  auto& entries = state_.entries;
  if (event.kind == EventKind::File) {
    std::erase_if(state_.files, [&, &named = event](const ProjectFile& file) {
      return file.path == named.name || file.path == named.other;
    });
    state_.files.push_back({event.name, event.options});
  } else if (event.kind == EventKind::Class) {
    // A name that a class once had is free again.
    const auto known = findClass(event.name);
    if (known && labelKey(classes()[*known].name) != labelKey(event.name))
      state_.classByKey.erase(labelKey(event.name));
    const int index = classFor(event.name);
    state_.classes[index].description = event.other;
  } else if (event.kind == EventKind::Rename) {
    rename(event.name, event.other);
  } else if (event.kind == EventKind::Move) {
    if (auto node = entries.extract(keys.at(0))) {
      node.mapped().text = event.texts.at(1);
      node.mapped().status.passed = node.mapped().status.check;  // its place by chance has changed
      entries[keys.at(1)] = std::move(node.mapped());
    }
  } else {
    std::optional<LabelSet> labels;
    if (event.labels) {
      labels.emplace();
      for (const auto& name : *event.labels) labels->push_back(classFor(name));
      labels = asLabelSet(std::move(*labels));
    }
    for (std::size_t i = 0; i < keys.size(); ++i) {
      auto& entry = entries.try_emplace(keys[i], Entry{event.texts[i]}).first->second;
      if (event.kind == EventKind::Label) label(event, entry, labels);
      if (event.kind == EventKind::Draw && !entry.status.labels) entry.status.check = true;
      if (event.kind == EventKind::Pass) entry.status.passed = entry.status.check;
    }
  }
}

}  // namespace attune
