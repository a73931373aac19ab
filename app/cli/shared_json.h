#pragma once

#include "app/cli/console.h"
#include "core/store/events.h"
#include "core/study/statistics.h"

// Values that several commands print as JSON.
namespace attune::cli {

Json valueJson(const SettingValue& value);
Json settingsJson(const Settings& settings);  // the given ones
Json changesJson(std::span<const ChangeEvent> changes);
Json spreadJson(const Spread& spread);

}  // namespace attune::cli
