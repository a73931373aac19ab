#pragma once

#include <filesystem>
#include <string_view>

#include "core/run/run.h"

namespace attune {

// Does one cell of the study in `folder` in this process: starts or resumes its run, and stores its
// outcome. `threads` counts unless the study sets its own. Throws Cancelled when interrupted; any
// other exception is also recorded as the cell's problem.
void runCell(const std::filesystem::path& folder, std::string_view cell, int threads,
             Controls& controls, const RunObserver& observer = {});

// By the cell's run and by all of the study's language models, so far.
std::int64_t stepsTakenFor(const std::filesystem::path& folder, std::string_view cell);

}  // namespace attune
