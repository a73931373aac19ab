#pragma once

#include "core/settings/settings.h"

// Who moves λ and the rates in mid-run: the user, or the automatic balance.
namespace attune {

// Whether the automatic balance moves this setting now. It leaves a value of 0 alone.
bool isBalanced(const Settings& settings, std::string_view key);

// The same for the schedule of the rates, which rests while the balance is on.
bool isScheduled(const Settings& settings, std::string_view key);

// A user's change in mid-run. It takes that setting back from both, and switching
// the balance on hands them all over again.
void steer(Settings& settings, std::string_view key, const SettingValue& value);

}  // namespace attune
