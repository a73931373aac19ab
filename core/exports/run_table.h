#pragma once

#include <span>
#include <string>

#include "core/store/workspace.h"

namespace attune {

// running, crashed, interrupted, diverged, stopped, finished or damaged.
std::string_view shownState(const RunEntry& run);

// A line for each run: its name, notes, state and scores, and the settings in which they differ.
std::string runsAsCsv(std::span<const RunEntry> runs);

}  // namespace attune
