#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>

#include "core/settings/settings.h"

namespace attune {

// In every event, `step` counts the steps done so far and `epoch` is the same in epochs.

// One batch: the model's loss terms by key, and "accuracy". Where the automatic balance acted, also
// the new values of the settings that it moved.
struct StepEvent {
  std::int64_t step = 0;
  double epoch = 0;
  std::map<std::string, double> values;
  bool operator==(const StepEvent&) const = default;
};

// The network on the validation rows: its loss terms by key, "accuracy" and "macro_f1", and
// "attacked_accuracy" when the rows are attacked. With several labels, also "micro_f1", and for
// each of them "f1.LABEL", "precision.LABEL" and "recall.LABEL".
struct ValidationEvent {
  std::int64_t step = 0;
  double epoch = 0;
  std::map<std::string, double> values;
  bool best = false;     // these weights are the ones kept, so far
  bool ramping = false;  // ε has not passed its ramp, so they are kept only until it has
  bool operator==(const ValidationEvent&) const = default;
};

// The linear model on the validation rows.
struct BaselineEvent {
  std::string variant;
  double accuracy = 0;
  double macroF1 = 0;
  bool operator==(const BaselineEvent&) const = default;
};

// A setting changed after `step` steps, and acts from the next.
struct ChangeEvent {
  std::int64_t step = 0;
  double epoch = 0;
  std::string key;
  SettingValue value;
  bool operator==(const ChangeEvent&) const = default;
};

// A loss or gradient was not finite, and the run went back to its last good weights.
struct DivergedEvent {
  std::int64_t step = 0;
  double epoch = 0;
  std::string term;
  std::string rateKey;
  bool operator==(const DivergedEvent&) const = default;
};

// The user ended the run here.
struct StopEvent {
  std::int64_t step = 0;
  double epoch = 0;
  bool operator==(const StopEvent&) const = default;
};

// A score of the run less its control's, with an interval that holds at every validation.
struct ControlDifference {
  double value = 0;
  double low = 0;
  double high = 0;
  bool operator==(const ControlDifference&) const = default;
};

// The control on the validation rows: the branch that goes on without the changes on trial.
struct ControlEvent {
  std::int64_t step = 0;
  double epoch = 0;
  std::map<std::string, double> values;  // both as in ValidationEvent
  bool best = false;
  std::string changes;  // as by describeChanges
  std::map<std::string, ControlDifference>
      differences;  // of the run's score, and "attacked_accuracy"
  bool operator==(const ControlEvent&) const = default;
};

// A line of events.jsonl.
using Event = std::variant<StepEvent, ValidationEvent, BaselineEvent, ChangeEvent, DivergedEvent,
                           StopEvent, ControlEvent>;

}  // namespace attune
