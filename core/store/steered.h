#pragma once

#include <string>

#include "core/store/run_record.h"

// How a run that was steered or forked is shown.
namespace attune {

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
