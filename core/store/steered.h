#pragma once

#include <string>

#include "core/store/run_record.h"

// How a run that was steered or forked is shown.
namespace attune {

// Follows a run's live changes: which of them stand, and which are on trial against a control.
// Unless the setting `control` is off, the first change that shapes the weights opens a trial.
class Steering {
 public:
  explicit Steering(Settings atStart = {});

  enum class Effect : std::uint8_t {
    OnBoth,  // on the run and on any control
    Opens,   // the control branches off before it
    OnRun,
    Keeps,
    TakesBack,
  };
  Effect apply(const ChangeEvent& change);

  // Without those that were taken back, and those of `control` itself.
  const std::vector<ChangeEvent>& standing() const { return standing_; }
  std::vector<ChangeEvent> onTrial() const;
  Settings ofRun() const;
  Settings ofControl() const;

 private:
  std::vector<ChangeEvent> withoutTrial() const;

  Settings atStart_;  // but for `control`
  std::vector<ChangeEvent> standing_;
  std::optional<std::size_t> firstOnTrial_;
};

// Of a run in a folder, after the changes before that step.
Steering steeringOf(const std::filesystem::path& run, std::int64_t step = INT64_MAX);

// "accuracy +1.3 (−0.8 to +3.4), too small to tell; under attack +21.0 (…), better", and that it
// rests on one seed.
Message describeVerdict(const ControlEvent& event, const std::string& changes);

// The settings as they stand after the changes.
Settings settingsAfter(Settings atStart, std::span<const ChangeEvent> changes);

// Each setting that changed the training, with the values that it went through: "ε 0.5 → 3". It is
// empty for a run that nobody steered.
std::string describeChanges(const Settings& atStart, std::span<const ChangeEvent> changes);

// The changes that shaped the kept weights.
std::vector<ChangeEvent> changesInKeptModel(const RunSummary& summary);

// Which epoch was kept, and any change that came too late to be part of it.
std::vector<Message> describeKeptEpoch(const RunSummary& summary);

}  // namespace attune
