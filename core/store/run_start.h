#pragma once

#include <functional>
#include <vector>

#include "core/store/run_folder.h"

namespace attune {

// RunWriter::create for a replay or a fork, as one step: however early the program dies, the folder
// is either no run yet, or a run that has its history, its scheduled changes and its checkpoint.
RunWriter createRun(const std::filesystem::path& run, const RunRecord& record,
                    const std::vector<Event>& history, const std::vector<ChangeEvent>& scheduled,
                    const std::function<void(std::uint64_t logLength)>& writeCheckpoint);

}  // namespace attune
