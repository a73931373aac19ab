#pragma once

#include <cstdint>

#include "core/settings/settings.h"

namespace attune {

// The version of model files, runs' records and study files. It rises when a new setting's default
// differs from how the program worked without it.
inline constexpr std::int64_t kStoredSettingsVersion = 2;

// Adds the settings that a file of `version` lacks, with the values that it was made with.
inline void upgradeStored(Settings& settings, std::int64_t version) {
  if (version < 2 && !settings.has("pooling")) settings.set("pooling", "sum");
}

}  // namespace attune
