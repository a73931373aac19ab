// Gives one set's rows the classes of another.

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "core/data/interpretation/dataset.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/data/readers/records.h"
#include "core/io/error.h"

namespace attune {
namespace {

// Whether rows, counted by class, use other names for the first `trained` classes: a file that adds
// some classes and lacks others may be numbered from 1 where training was numbered from 0.
bool namesOtherClasses(std::span<const std::string> classes, std::span<const std::size_t> counts,
                       std::size_t trained) {
  const auto known = counts.first(trained);
  const auto added = counts.subspan(trained);
  const auto knownRows = std::reduce(known.begin(), known.end());
  const auto addedRows = std::reduce(added.begin(), added.end());
  const auto lacking = std::ranges::count(known, 0U);
  if (knownRows == 0) return true;
  if (lacking == 0 || addedRows == 0) return false;
  const bool numbered =
      std::ranges::all_of(classes, [](auto& name) { return labelNumber(name).has_value(); });
  const bool shifted = numbered && lacking == 1 && (known.front() == 0 || known.back() == 0);
  return shifted || 3 * addedRows >= knownRows;
}

}  // namespace

Examples relabel(Dataset data, std::vector<std::string>& classes) {
  std::unordered_map<std::string, int> byKey;
  for (int index = 0; const auto& name : classes) byKey.emplace(labelKey(name), index++);
  std::vector<int> indexes;
  for (const auto& name : data.classes) {
    const auto [entry, added] = byKey.try_emplace(labelKey(name), static_cast<int>(classes.size()));
    if (added) classes.push_back(name);
    indexes.push_back(entry->second);
  }
  data.rows.renumber(indexes);
  return std::move(data.rows);
}

Examples rowsToScore(Dataset data, std::vector<std::string>& classes, std::size_t trained,
                     std::vector<Message>& warnings) {
  const auto file = data.rows.files.front().file;
  const auto own = data.classes;
  warnings.insert(warnings.end(), data.warnings.begin(), data.warnings.end());
  if (!data.unlabelled.empty()) {
    warnings.emplace_back(messages::rowsNotScored, file, data.unlabelled.size());
  }
  auto rows = relabel(std::move(data), classes);
  const auto counts = rows.countLabels(classes.size());
  if (!own.empty() && namesOtherClasses(classes, counts, trained)) {
    const auto names = std::span(classes).first(trained);
    throw InputError(messages::noClassInCommon, file, quotedList(own),
                     quotedList({names.begin(), names.end()}));
  }
  for (auto label = trained; label < classes.size(); ++label) {
    if (counts[label] == 0) continue;
    warnings.emplace_back(messages::classUnseen, file, classes[label], counts[label]);
  }
  return rows;
}

}  // namespace attune
