#include "core/store/steered.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/settings/steering.h"
#include "core/store/messages.h"
#include "core/store/run_folder.h"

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

Steering::Steering(Settings atStart) : atStart_(std::move(atStart)) {}

Steering::Effect Steering::apply(const ChangeEvent& change) {
  if (change.key == "control") {
    atStart_.set(change.key, change.value);
    const auto& order = atStart_.text(change.key);
    if (!firstOnTrial_ || order == "on") return Effect::OnBoth;
    if (order == "take_back") standing_ = withoutTrial();
    firstOnTrial_.reset();
    return order == "take_back" ? Effect::TakesBack : Effect::Keeps;
  }
  standing_.push_back(change);
  if (!shapesWeights(change)) return Effect::OnBoth;
  if (firstOnTrial_ || atStart_.text("control") == "off") return Effect::OnRun;
  firstOnTrial_ = standing_.size() - 1;
  return Effect::Opens;
}

std::vector<ChangeEvent> Steering::onTrial() const {
  std::vector<ChangeEvent> changes;
  std::ranges::copy_if(std::span(standing_).subspan(firstOnTrial_.value_or(standing_.size())),
                       std::back_inserter(changes), shapesWeights);
  return changes;
}

std::vector<ChangeEvent> Steering::withoutTrial() const {
  std::vector<ChangeEvent> changes;
  for (std::size_t i = 0; i < standing_.size(); ++i) {
    if (i < firstOnTrial_.value_or(SIZE_MAX) || !shapesWeights(standing_[i]))
      changes.push_back(standing_[i]);
  }
  return changes;
}

Settings Steering::ofRun() const {
  return settingsAfter(atStart_, standing_);
}

Settings Steering::ofControl() const {
  return settingsAfter(atStart_, withoutTrial());
}

Steering steeringOf(const std::filesystem::path& run, std::int64_t step) {
  Steering steering(readRunRecord(run).settings);
  for (const auto& event : readEventsButSteps(run)) {
    const auto* change = std::get_if<ChangeEvent>(&event);
    if (change != nullptr && change->step < step) steering.apply(*change);
  }
  return steering;
}

Message describeVerdict(const ControlEvent& event, const std::string& changes) {
  const auto points = [](double share) {
    return fmt::format("{}{:.1f}", share <= -0.0005 ? "−" : "+", 100 * std::abs(share));
  };
  std::vector<std::string> parts;
  for (const auto& [key, one] : event.differences) {
    const bool attacked = key == "attacked_accuracy";
    const Message part(phrase("Verdict", "{0} {1} ({2} to {3}), {4}"),
                       translate(attacked            ? phrase("Verdict", "under attack")
                                 : key == "accuracy" ? phrase("Verdict", "accuracy")
                                                     : titleOf(measureNamed(key))),
                       points(one.value), points(one.low), points(one.high),
                       translate(one.low > 0    ? phrase("Verdict", "better")
                                 : one.high < 0 ? phrase("Verdict", "worse")
                                                : phrase("Verdict", "too small to tell")));
    parts.insert(attacked ? parts.end() : parts.begin(), part.text());
  }
  return Message(phrase("Verdict", "{0}: {1}. This is one seed, on the validation rows."), changes,
                 fmt::to_string(fmt::join(parts, translate(phrase("Verdict", "; ")))));
}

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
