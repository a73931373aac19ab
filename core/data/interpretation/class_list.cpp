#include "core/data/interpretation/class_list.h"

#include <algorithm>

#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/data/readers/records.h"

namespace attune {
namespace {

// What R, SQL and people write for no value. Each may be a class too, as NA is North America.
bool mayMeanMissing(const std::string& key) {
  constexpr std::string_view kKeys[] = {"na",        "n/a",  "n.a.", "nan", "nil",
                                        "undefined", "#n/a", "?",    "--"};
  return std::ranges::count(kKeys, key) > 0;
}

}  // namespace

int ClassList::add(const std::string& spelling, Origin first, std::size_t rows) {
  const auto key = labelKey(spelling);
  const auto [entry, added] = byKey_.try_emplace(key, static_cast<int>(labels_.size()));
  if (added) labels_.push_back({.key = key, .first = first});
  labels_[entry->second].spellings[spelling] += rows;
  return entry->second;
}

// The commonest spelling names a class.
LabelCount ClassList::summarise(const Label& label, std::vector<Message>& warnings) {
  std::map<std::string, std::size_t> shown;
  std::vector<std::string> written;
  LabelCount summary;
  for (const auto& [spelling, rows] : label.spellings) {
    shown[labelSpelling(spelling)] += rows;
    written.push_back(spelling);
    summary.rows += rows;
  }
  summary.label = std::ranges::max_element(shown, {}, [](auto& s) { return s.second; })->first;
  if (written.size() > 1)
    warnings.emplace_back(messages::labelsMerged, quotedList(written), summary.label);
  return summary;
}

std::vector<int> ClassList::finish(const ReadOptions& options, Dataset& data) const {
  std::map<std::string, std::string> renames;
  for (const auto& [from, to] : options.classMap) renames[labelKey(from)] = labelSpelling(to);
  std::vector<std::string> keys;             // of each label's class; empty when it is dropped
  std::map<std::string, std::string> names;  // of the classes, by key
  for (const auto& label : labels_) {
    const auto& [name, rows] = data.labels.emplace_back(summarise(label, data.warnings));
    const auto rename = renames.find(label.key);
    if (rename != renames.end()) {
      names[keys.emplace_back(labelKey(rename->second))] = rename->second;
      continue;
    }
    names.try_emplace(keys.emplace_back(label.key), name);
    if (mayMeanMissing(label.key)) {
      data.warnings.emplace_back(messages::labelMayBeMissing,
                                 data.rows.files[label.first.file].file, label.first.line, name,
                                 rows);
    }
  }
  names.erase("");
  for (const auto& [key, name] : names) data.classes.push_back(name);
  std::ranges::sort(data.classes, labelBefore);
  std::ranges::sort(data.labels, labelBefore, &LabelCount::label);

  std::vector<int> classOf(keys.size());
  std::ranges::transform(keys, classOf.begin(), [&](const std::string& key) {
    if (key.empty()) return -1;
    return static_cast<int>(std::ranges::find(data.classes, names[key]) - data.classes.begin());
  });
  return classOf;
}

}  // namespace attune
