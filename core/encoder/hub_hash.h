#pragma once

#include <filesystem>
#include <string>

#include "core/io/progress.h"

namespace attune {

// Whether the file has this SHA-256 or, for one of 40 digits, this hash of a git blob.
bool hasHubHash(const std::filesystem::path& file, const std::string& hash,
                const Progress& progress = {});

}  // namespace attune
