#include "core/store/steered.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/settings/steering.h"
#include "core/store/messages.h"

namespace attune {
namespace {

bool changesTraining(const ChangeEvent& change) {
  return change.key != "attack_epsilon";
}

bool shapesWeights(const ChangeEvent& change) {
  return changesTraining(change) && change.key != "epochs" && change.key != "patience" &&
         change.key != "until_stopped";
}

std::string symbolOf(const std::string& key) {
  const std::string_view title = settingSpec(key).title.english;
  return title.starts_with("ε") || title.starts_with("λ") ? std::string(title) : key;
}

std::string shortly(const SettingValue& value) {
  const auto* number = std::get_if<double>(&value);
  return number != nullptr ? fmt::format("{:.3g}", *number) : formatSetting(value);
}

}  // namespace

Settings settingsAfter(Settings atStart, std::span<const ChangeEvent> changes) {
  for (const auto& change : changes) steer(atStart, change.key, change.value);
  return atStart;
}

std::string describeChanges(const Settings& atStart, std::span<const ChangeEvent> changes) {
  constexpr std::size_t kMostValues = 4;
  std::vector<std::string> parts;
  for (const auto& spec : settingsTable()) {
    std::vector<std::string> values;
    for (const auto& change : changes) {
      if (change.key != spec.key || !changesTraining(change)) continue;
      if (values.empty()) values.push_back(shortly(atStart.value(spec.key)));
      if (shortly(change.value) != values.back()) values.push_back(shortly(change.value));
    }
    if (values.size() > kMostValues) values = {values.front(), "…", values.back()};
    if (values.size() < 2) continue;
    parts.push_back(fmt::format("{} {}", symbolOf(spec.key), fmt::join(values, " → ")));
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::vector<ChangeEvent> changesInKeptModel(const RunSummary& summary) {
  auto changes = summary.changes;
  std::erase_if(changes, [&](const ChangeEvent& change) {
    return change.step >= summary.bestStep || !shapesWeights(change);
  });
  return changes;
}

std::vector<Message> describeKeptEpoch(const RunSummary& summary) {
  if (summary.bestStep <= 0) return {};
  std::vector lines{
      Message(messages::keptEpoch, summary.bestEpoch, summary.bestStep, summary.steps)};
  const auto late = std::ranges::find_if(summary.changes, [&](const ChangeEvent& change) {
    return change.step >= summary.bestStep && shapesWeights(change);
  });
  if (late != summary.changes.end()) {
    lines.emplace_back(messages::keptBeforeChange, symbolOf(late->key), late->step);
  }
  return lines;
}

}  // namespace attune
