#pragma once

#include <filesystem>

#include "core/settings/settings.h"

namespace attune {

// Settings from a TOML file, at its top or under [settings]; so a run's settings.toml will do.
// Dotted keys and tables mean the same. Throws InputError, which names the line.
Settings readConfigFile(const std::filesystem::path& file);

}  // namespace attune
