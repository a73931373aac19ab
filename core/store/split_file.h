#pragma once

#include <filesystem>

#include "core/data/splitting/split.h"
#include "core/store/run_record.h"

namespace attune {

// split.safetensors: which rows are in which part, and how each file was read.
void writeSplitFile(const std::filesystem::path& run, const Split& split);

// Empty for a run of Attune 0.1, whose split follows from its settings. Throws InputError.
std::optional<SplitPlan> readSplitPlan(const std::filesystem::path& run, const RunRecord& record);

}  // namespace attune
